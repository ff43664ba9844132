import type { MissionId } from '../../systems/maps/missions';
import type { Advice } from '../../systems/progress/defeatAdvice';
import { objectivesInAll, objectivesLeft, ROUNDS_TO_LAST_CALL } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import type { Mission } from '../../systems/tactics/mission';
import { almanac } from './almanac';

interface MissionText {
  readonly name: string;
  /** Shown before the mission. */
  readonly story: string;
  /** Shown on winning it. */
  readonly after: string;
}

export const MISSION_TEXT: Readonly<Record<MissionId, MissionText>> = {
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
};

const nightsOf = (nights: number): string => `${nights} night${nights === 1 ? '' : 's'}`;

function bossOf({ waves }: Mission): string {
  const boss = waves.flat().findLast(({ kind }) => baseEnemyStats(kind).boss);
  return boss ? almanac.things[boss.kind][0] : 'boss';
}

/** What a mission asks, as one short sentence. */
export function aimOf(mission: Mission): string {
  const nights = nightsOf(mission.waves.length);
  const bells = mission.salvage.filter(({ kind }) => kind === 'bell').length;
  return {
    hold: `Hold the keep for ${nights}.`,
    protect: `Keep the beacon lit for ${nights}.`,
    bell: `Ship the ${bells > 1 ? 'bells' : 'bell'}, and hold for ${nights}.`,
    nests: `Burn every nest, and hold for ${nights}.`,
    boss: `Slay the ${bossOf(mission)} on night ${mission.waves.length}.`,
  }[mission.aim];
}

/** Why a battle that is over was won or lost, as one sentence. */
export function verdictOf(battle: Battle, mission: Mission): string {
  const { aim, day, defeat } = battle;
  const held = nightsOf(day);
  const left = objectivesLeft(battle);
  if (defeat) {
    return {
      keep: `The keep fell on night ${day}.`,
      beacon: `The beacon fell on night ${day}.`,
      heroes: `The last hero fell on night ${day}.`,
      late:
        aim === 'bell'
          ? `The tide turned, and the boat sailed without ${left > 1 ? 'the bells' : 'its bell'}.`
          : `Dawn came with ${left > 1 ? `${left} nests` : 'a nest'} still standing.`,
    }[defeat];
  }
  return {
    hold: `The keep held for ${held}.`,
    protect: `The beacon burned through ${held}.`,
    bell: `${objectivesInAll(battle) > 1 ? 'The bells are' : 'The bell is'} aboard, and the keep held.`,
    nests: 'Every nest is ash, and the keep held.',
    boss: `The ${bossOf(mission)} is beaten, and the horde has fled.`,
  }[aim];
}

export const DEFEAT_ADVICE: Readonly<Record<Advice, string>> = {
  spend: 'Goods in store defend nothing: build more weapons.',
  keep: 'See Tonight for what answers each enemy, and build it by the red routes.',
  beacon: 'Give the beacon towers and a hero of its own.',
  heroes: 'Step off the stripes before you end a turn.',
  late: 'Walk your heroes there by day, and start at dusk.',
};

/** The aim in a few words, for the chip that shows it in play. */
export const AIM_TEXT = {
  hold: 'Hold the keep',
  protect: 'Guard the beacon',
  bell: 'Bell to the boat',
  bells: 'Bells to the boat',
  nests: 'Burn the nests',
  done: 'Now hold the keep',
  bossDue: (name: string, night: number): string => `${name} on night ${night}`,
  warded: (name: string): string => `${name}, warded`,
  stunned: (name: string): string => `${name}, stunned`,
  show: (aim: string, progress: string): string => `Show the aim: ${aim} ${progress}`,
  lastCall: `The last night: finish the job by round ${ROUNDS_TO_LAST_CALL}`,
  bellNight: 'Now the bell can be lifted',
  nestNight: 'Now the nests can be hurt',
  bossNight: (name: string): string => `The ${name} comes ashore`,
} as const;
