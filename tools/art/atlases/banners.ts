import { BANNER_KINDS } from '../../../src/systems/catalog/finery';
import { FRONT_CAMERA } from '../kit/cameras';
import { prefixed, type Atlas, type ModelClip } from '../kit/definitions';
import { group } from '../kit/part';
import { bannerCloth, bannerPole } from '../models/props/banners';

/** Model and camera are tipped back together, so that the cloth faces the viewer and the sun. */
const TILT = 32;

function upright(model: ModelClip['model']): ModelClip {
  return {
    kind: 'model',
    camera: { ...FRONT_CAMERA, pitch: TILT },
    model: (moment) => group(model(moment)).turned(-TILT),
  };
}

/** Both modes fetch it, and only if a banner is chosen. */
export default {
  clips: prefixed('banner', {
    pole: upright(bannerPole),
    ...Object.fromEntries(
      BANNER_KINDS.filter((kind) => kind !== 'none').map((kind) => [
        kind,
        { ...upright(({ time }) => bannerCloth(kind, time)), frames: 6, loop: true },
      ]),
    ),
  }),
} satisfies Atlas;
