import { itemAt } from '../../../src/systems/core/lists';
import { FRONT_CAMERA, TACTICS_CAMERA, variants } from './cameras';
import type { ModelClip, ShadowClip } from './definitions';
import type { Part } from './part';

type Model = ModelClip['model'];

/** A model standing on the ground of the tactics mode. */
export function standing(model: Model, settings: Partial<ModelClip> = {}): ModelClip {
  return { kind: 'model', camera: TACTICS_CAMERA, grounded: true, model, ...settings };
}

/** A clip with one view for each of the models, in their order. */
export function assorted(
  family: Readonly<Record<string, () => Part>>,
  settings: Partial<ModelClip> = {},
): ModelClip {
  const models = Object.values(family);
  return standing(({ view }) => itemAt(models, view)(), {
    views: variants(models.length),
    ...settings,
  });
}

export function shadowOf({ model, views, frames }: ModelClip): ShadowClip {
  return { kind: 'shadow', model, views, frames };
}

/** Seen from the side, so that the game can turn it to follow its flight. */
export function flying(model: Model): ModelClip {
  return { kind: 'model', camera: FRONT_CAMERA, outline: 1.1, model };
}
