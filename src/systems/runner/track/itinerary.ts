import { itemAt, keysOf } from '../../core/lists';
import { pickOne } from '../../core/random';
import type { RandomStream } from '../../core/random';
import { REGIONS } from '../content/regions';
import type { Region } from '../content/regions';
import { SHAPES } from '../content/shapes';
import type { Shape, ShapeName } from '../content/shapes';

/** The one seed whose track opens with a lesson in each move. */
export const LESSON_SEED = 'first-run';

interface Stop {
  slot?: Shape['slot'];
  mood: 'calm' | 'dense';
  powerUp?: true;
}

/** The segments of one region, in order. */
const STOPS: readonly Stop[] = [
  { slot: 'gateway', mood: 'calm' },
  { mood: 'dense', powerUp: true },
  { mood: 'dense' },
  { mood: 'calm', powerUp: true },
  { slot: 'setPiece', mood: 'dense' },
  { mood: 'dense', powerUp: true },
];

const OPENING: Stop = { mood: 'dense' };

export function stopAt(segmentId: number): Stop {
  return segmentId === 0 ? OPENING : itemAt(STOPS, segmentId % STOPS.length);
}

export function regionAt(segmentId: number): Region {
  return itemAt(REGIONS, Math.floor(segmentId / STOPS.length) % REGIONS.length);
}

/** A shape at random from those that suit a place in the run, never the same twice running. */
export function drawShape(stream: RandomStream, segmentId: number, last?: ShapeName): ShapeName {
  const { slot, mood } = stopAt(segmentId);
  const region = regionAt(segmentId);
  const lastSurface = last && SHAPES[last].surface;
  const takesCourse = segmentId > 1 && mood === 'dense';
  const suits = (name: ShapeName): boolean => {
    const shape = SHAPES[name];
    if ((shape.course && !takesCourse) || (shape.surface && segmentId === 0)) return false;
    if (!slot && shape.surface && shape.surface === lastSurface) return false;
    return name !== last && shape.slot === slot && (shape.region ?? region) === region;
  };
  return pickOne(stream, keysOf(SHAPES).filter(suits));
}
