import { BAKED_HEADINGS, BAKED_SCALE } from '../../../../src/scenes/runner/bakedSizes';
import { variants } from '../../kit/cameras';
import type { ModelClip } from '../../kit/definitions';
import type { Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { box } from '../../kit/shapes';

// The runner's models are measured in metres. A lane is 2 wide.

/** A little shallower than the scene's camera, so that faces and fronts still read. */
const PITCH = 36;
/** Metres to one unit of the shared rig. */
const PERSON_SCALE = 1.6;
const BEVEL_GROWTH = 3;

/** The yaw of whoever runs up the road. */
export const AWAY = 180;

type Family = keyof typeof BAKED_SCALE;

export function clipOf(family: Family, model: ModelClip['model']): ModelClip {
  const camera = { pitch: PITCH, yaw: 0, scale: BAKED_SCALE[family] };
  return { kind: 'model', camera, model, outline: family === 'isle' ? 1.1 : 1.7 };
}

export function loopOf(family: Family, frames: number, modelAt: (time: number) => Part): ModelClip {
  return { ...clipOf(family, ({ time }) => modelAt(time)), frames, loop: true };
}

/** One view for each model. */
export function assortment(family: Family, models: readonly (() => Part)[]): ModelClip {
  const clip = clipOf(family, ({ view }) => group(models[view]?.()));
  return { ...clip, views: variants(models.length), grounded: true };
}

/** Baked at five yaws, so that it lies across the road on a bend. */
export function acrossTheRoad(modelAt: (time: number) => Part, frames = 1): ModelClip {
  return { ...loopOf('actor', frames, modelAt), views: BAKED_HEADINGS.map((heading) => -heading) };
}

export function lifeSize(person: Part, yaw = 0): Part {
  return group(person).scaled(PERSON_SCALE).turned(0, yaw);
}

/** A box with a chamfer broad enough to show at this scale. */
export function block(paint: Paint, width: number, height: number, depth: number): Part {
  const small = box(paint, width / BEVEL_GROWTH, height / BEVEL_GROWTH, depth / BEVEL_GROWTH);
  return group(small.scaled(BEVEL_GROWTH));
}
