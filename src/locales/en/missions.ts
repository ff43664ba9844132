import type { MissionId } from '../../systems/maps/missions';
import type { Advice } from '../../systems/progress/defeatAdvice';
import type { Aim } from '../../systems/tactics/mission';

export const MISSION_TEXT = {
  'first-light': {
    name: 'First Light',
    story:
      'Every dusk the horde rows ashore to put out the lamps. This fort has one knight, and he has only just had lunch.',
    after: 'The lamp still burns. Far to the north, another winks back.',
  },
  'three-coves': {
    name: 'Three Coves',
    story:
      'A ranger has kept the fishers’ beacon lit all by herself. She has three coves to watch, and only two eyes.',
    after: 'The fishers sail home by the beacon, and the ranger packs her bow.',
  },
  'kings-mire': {
    name: 'King’s Mire',
    story: 'Something in the bog has found a crown, and wants a castle to go with it.',
    after: 'The Mire King goes back to being mud. The road to the canyon is open.',
  },
  'bell-gorge': {
    name: 'Bell Gorge',
    story:
      'The warden will come along, but not without the old dusk bell. It only budges after dark, and it is not a quiet bell.',
    after: 'The bell sails north, clanging at every wave.',
  },
  'ember-nests': {
    name: 'Ember Nests',
    story:
      'The horde has stopped rowing home and started nesting. The nests shut tight by day, so somebody must go out at night.',
    after: 'The last nest goes out with a pop. It smells of burnt toast.',
  },
  'high-crag': {
    name: 'High Crag',
    story:
      'Nothing can get up the crag, says the cook. The climbers have not heard, and the Slag Ram never listens.',
    after: 'The Ram cools into a fine statue. Snow is blowing over the pass.',
  },
  'cold-beacon': {
    name: 'Cold Beacon',
    story:
      'Only two lights are left in the frost. This one stands on a rock of its own, a long, cold walk from the keep.',
    after: 'The beacon roars, and shows a way across the ice.',
  },
  'thin-ice': {
    name: 'Thin Ice',
    story:
      'The dusk bell has two sisters, stranded on the floes. Tread lightly, says the warden, handing you a bell.',
    after: 'Three bells aboard, and hardly anyone fell in.',
  },
  'last-light': {
    name: 'Last Light',
    story:
      'The Pale Queen has come to blow out the last light herself. Hang the bells, bar the gate, and put the kettle on.',
    after:
      'The bells ring, the ice runs, and every lamp on the coast lights up. Tonight, nobody rows ashore.',
  },
} as const satisfies Record<MissionId, unknown>;

export const DEFEAT_ADVICE = {
  spend: 'Goods in store defend nothing: build more weapons.',
  diggers: 'Diggers pass under every wall. Leave a hero or some traps beside the keep.',
  keep: 'See Tonight for what answers each enemy, and build it by the red routes.',
  beacon: 'Give the beacon towers and a hero of its own.',
  heroes: 'Step off the stripes before you end a turn.',
  late: 'Walk your heroes there by day, and start at dusk.',
} as const satisfies Record<Advice, unknown>;

/** The aim in a few words, for the chip that shows it in play. */
export const AIM_TEXT = {
  hold: 'Hold the keep',
  protect: 'Guard the beacon',
  bell: 'Bell to the boat',
  bells: 'Bells to the boat',
  nests: 'Burn the nests',
  done: 'Now hold the keep',
  bossDue: '{name} on night {night}',
  warded: '{name}, warded',
  stunned: '{name}, stunned',
  show: 'Show the aim: {aim} {progress}',
  lastCall: 'The last night: finish the job by round {round}',
  bellNight: 'Now the bell can be lifted',
  nestNight: 'Now the nests can be hurt',
  bossNight: '{name} comes ashore',
} as const;

/** What a mission asks. */
export const AIM_SENTENCES = {
  hold: 'Hold the keep for {nights, plural, one {# night} other {# nights}}.',
  protect: 'Keep the beacon lit for {nights, plural, one {# night} other {# nights}}.',
  bell: 'Ship the {bells, plural, one {bell} other {bells}}, and hold for {nights, plural, one {# night} other {# nights}}.',
  nests: 'Burn every nest, and hold for {nights, plural, one {# night} other {# nights}}.',
  boss: 'Slay {boss} on night {nights}.',
} as const satisfies Record<Aim, unknown>;

/** Why a battle was won or lost. */
export const VERDICTS = {
  keep: 'The keep fell on night {day}.',
  beacon: 'The beacon fell on night {day}.',
  heroes: 'The last hero fell on night {day}.',
  lateBell:
    'The tide turned, and the boat sailed without {left, plural, one {its bell} other {the bells}}.',
  lateNests: 'Dawn came with {left, plural, one {a nest} other {# nests}} still standing.',
  won: {
    hold: 'The keep held for {day, plural, one {# night} other {# nights}}.',
    protect: 'The beacon burned through {day, plural, one {# night} other {# nights}}.',
    bell: '{bells, plural, one {The bell is} other {The bells are}} aboard, and the keep held.',
    nests: 'Every nest is ash, and the keep held.',
    boss: '{boss} is beaten, and the horde has fled.',
  },
} as const;
