import { BAKED_SCALE, FINE_FACTOR } from '../../../../src/scenes/runner/bakedSizes';
import type { Atlas } from '../../kit/definitions';

const SCENERY_SCALES: readonly number[] = [BAKED_SCALE.scenery, BAKED_SCALE.isle];
/** Less than the factor, since an outline magnified with its sprite looks heavy. */
const OUTLINE_GROWTH = 1.5;

/** A region's scenery again, for screens that would magnify it. Each name gains `-fine`. */
export function fineScenery({ clips }: Atlas): Atlas {
  const fine = Object.entries(clips).flatMap(([name, clip]) => {
    if (clip.kind !== 'model' || clip.swatch || !SCENERY_SCALES.includes(clip.camera.scale))
      return [];
    const camera = { ...clip.camera, scale: clip.camera.scale * FINE_FACTOR };
    const outline = clip.outline && clip.outline * OUTLINE_GROWTH;
    return [[`${name}-fine`, { ...clip, camera, outline }] as const];
  });
  return { clips: Object.fromEntries(fine), quality: 76 };
}
