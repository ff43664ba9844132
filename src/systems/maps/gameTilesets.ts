import { GROUNDS, type Ground } from '../tactics/terrain/board';
import { LIMITS } from './limits';

/** The sides of a cell, in the order of `Side`. East is along the map's x, and south along its y. */
export const RAMP_SIDES = ['east', 'south', 'west', 'north'];

/** Each tile's properties, in the order of its id. */
export const GROUND_TILES: { terrain: Ground }[] = GROUNDS.map((terrain) => ({ terrain }));

export const HEIGHT_TILES: { height: number; ramp?: string }[] = Array.from(
  { length: LIMITS.level + 1 },
  (_, height) => [{ height }, ...RAMP_SIDES.map((ramp) => ({ height, ramp }))],
).flat();

/** A map that names one of these files need not bring it along. */
export const GAME_TILESETS = new Map<string, readonly object[]>([
  ['ground.tsj', GROUND_TILES],
  ['height.tsj', HEIGHT_TILES],
]);
