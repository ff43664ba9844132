import type { BuildingKind } from '../content/buildings';

/** A bot's one idea of how to play. */
export interface Style {
  readonly builds: readonly BuildingKind[];
  /** How many barriers it lays across the horde's routes each day. */
  readonly barriersADay: number;
  /** Otherwise its heroes keep out of the way. */
  readonly fights: boolean;
}

export const BALANCED: Style = {
  builds: [
    'house',
    'storehouse',
    'wall',
    'gate',
    'spikes',
    'tower',
    'ballista',
    'catapult',
    'shrine',
  ],
  barriersADay: 2,
  fights: true,
};
