import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { PackedClips } from '../../../src/platform/art/atlasFormat';
import { sumOf } from '../../../src/systems/core/lists';
import { CHANNELS } from '../studio/sprite';
import type { AtlasEntry, Catalogue } from '../studio/studio';
import { ATLAS_FOLDER, filesOf, PUBLIC_FOLDER } from './assetFiles';
import { budgetsFor, isOverspent, KILOBYTE, MEGABYTE, type Cost } from './budgets';

/** The title waits for the first sheet. The others come when one of their icons is shown. */
function iconSheetEntry(name: string): AtlasEntry {
  return { name, clipNames: [], openings: name === 'icons' ? ['title'] : [] };
}

async function measure(atlas: AtlasEntry): Promise<Cost> {
  const cost = { ...atlas, frames: 0, bytes: 0, textureBytes: 0 };
  for (const file of await filesOf(ATLAS_FOLDER, atlas.name)) {
    const contents = await readFile(`${PUBLIC_FOLDER}/${file}`);
    cost.bytes += contents.length;
    if (file.endsWith('.json')) {
      const clips = JSON.parse(contents.toString()) as PackedClips;
      cost.frames = sumOf(Object.values(clips), (clip) => clip.views.flat().length);
    } else {
      const { width, height } = await sharp(contents).metadata();
      cost.textureBytes += width * height * CHANNELS;
    }
  }
  return cost;
}

/** Prints what the files on disk cost, and returns whether every budget holds. */
export async function reportBudgets({ atlases, iconSheets }: Catalogue): Promise<boolean> {
  const costs = await Promise.all(
    [...atlases, ...Object.keys(iconSheets).map(iconSheetEntry)].map(measure),
  );
  const rows = costs.map(({ name, frames, bytes, textureBytes }) => {
    const textureMB = Number((textureBytes / MEGABYTE).toFixed(1));
    return [name, { frames, kB: Math.round(bytes / KILOBYTE), textureMB }] as const;
  });
  console.table(Object.fromEntries(rows));

  const budgets = budgetsFor(costs);
  for (const budget of budgets) {
    const [used, limit] = [budget.used.toLocaleString('en'), budget.limit.toLocaleString('en')];
    console.log(`${isOverspent(budget) ? 'OVER' : 'ok  '} ${budget.name}: ${used} of ${limit}`);
  }
  return !budgets.some(isOverspent);
}
