import type { Lane } from '../lanes';
import { beatAt } from '../track/segment';
import type { Segment } from '../track/segment';
import type { Floor } from './elements';

const DECK_HEIGHT = 1.1;
/** The high road. One jump from the ground does not reach it. */
export const ROOF_HEIGHT = 2 * DECK_HEIGHT;
const NO_FLOOR = -1000;

/** The height of each floor at its near and its far edge. */
export const FLOOR_HEIGHTS: Readonly<Record<Floor, readonly [number, number]>> = {
  road: [0, 0],
  gap: [NO_FLOOR, NO_FLOOR],
  crumbling: [NO_FLOOR, NO_FLOOR],
  ramp: [0, DECK_HEIGHT],
  deck: [DECK_HEIGHT, DECK_HEIGHT],
  upperRamp: [DECK_HEIGHT, ROOF_HEIGHT],
  roof: [ROOF_HEIGHT, ROOF_HEIGHT],
};

export function isHole(floor: Floor): boolean {
  return floor === 'gap' || floor === 'crumbling';
}

export function isHighRoad(floor: Floor): boolean {
  return floor === 'upperRamp' || floor === 'roof';
}

export function floorAt(segment: Segment, beat: number, lane: Lane): Floor {
  return segment.floor[Math.round(beat)]?.[lane + 1] ?? 'road';
}

export function floorHeightAt(segment: Segment, distance: number, lane: Lane): number {
  const beat = beatAt(segment, distance);
  const floor = floorAt(segment, beat, lane);
  if (floor === 'road') return 0;
  const { 0: near, 1: far } = FLOOR_HEIGHTS[floor];
  return near + (far - near) * (beat + 0.5 - Math.round(beat));
}
