import type { MissionId } from '../../systems/maps/missions';
import type { Mission } from '../../systems/tactics/mission';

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

/** What a mission asks, as one short sentence. */
export function aimOf({ waves }: Mission): string {
  return `Hold the keep for ${waves.length} nights.`;
}
