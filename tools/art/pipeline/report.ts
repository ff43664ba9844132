import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { PackedClips } from '../../../src/platform/art/atlasFormat';
import { sumOf } from '../../../src/systems/core/lists';
import { CHANNELS } from '../studio/sprite';
import type { Catalogue } from '../studio/studio';
import { ATLAS_FOLDER, filesOf, PUBLIC_FOLDER } from './assetFiles';

interface Cost {
  readonly frames: number;
  readonly kB: number;
  readonly textureMB: number;
}

async function measure(name: string): Promise<Cost> {
  let [frames, bytes, textureBytes] = [0, 0, 0];
  for (const file of await filesOf(ATLAS_FOLDER, name)) {
    const contents = await readFile(`${PUBLIC_FOLDER}/${file}`);
    bytes += contents.length;
    if (file.endsWith('.json')) {
      const clips = JSON.parse(contents.toString()) as PackedClips;
      frames = sumOf(Object.values(clips), (clip) => clip.views.flat().length);
    } else {
      const { width, height } = await sharp(contents).metadata();
      textureBytes += width * height * CHANNELS;
    }
  }
  return { frames, kB: Math.round(bytes / 1e3), textureMB: Math.round(textureBytes / 1e5) / 10 };
}

/** Prints what the files on disk cost, and returns whether every unit keeps to its frames. */
export async function reportCosts({ atlases, iconSheets }: Catalogue): Promise<boolean> {
  const costs: Record<string, Cost> = {};
  for (const name of [...atlases.map((atlas) => atlas.name), ...Object.keys(iconSheets)])
    costs[name] = await measure(name);
  console.table(costs);

  const faults = atlases.flatMap(({ name, frameBudget = Infinity }) => {
    const frames = costs[name]?.frames ?? 0;
    return frames > frameBudget
      ? [`${name} has ${frames} frames, and may have ${frameBudget}.`]
      : [];
  });
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}
