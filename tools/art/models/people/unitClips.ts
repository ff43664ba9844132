import { TACTICS_CAMERA, UNIT_VIEWS } from '../../kit/cameras';
import type { Clip } from '../../kit/definitions';
import type { Part } from '../../kit/part';

/** Sixty in each of five views, and two missiles. */
export const HERO_FRAME_BUDGET = 302;
export const MINION_FRAME_BUDGET = 120;

export function unitLoop(frames: number, modelAt: (time: number) => Part): Clip {
  return { ...unitAction(frames, modelAt), loop: true };
}

export function unitAction(frames: number, modelAt: (time: number) => Part): Clip {
  return {
    kind: 'model',
    camera: TACTICS_CAMERA,
    views: UNIT_VIEWS,
    frames,
    model: ({ time }) => modelAt(time),
  };
}
