/** `npm run art [-- name…]` bakes the named atlases or icon sheets, `icons`, `pictures` or `index`, or them all. */
import { launchChromium } from '../setup/chromium';
import { ATLAS_FOLDER, removeFilesOf } from './pipeline/assetFiles';
import { bakeAtlas } from './pipeline/bakeAtlas';
import { bakeIcons, bakePictures } from './pipeline/bakeStills';
import { bakedAtlasNames, removeAtlasModule, writeIndexModule } from './pipeline/generatedCode';
import { openStudio, type RemoteStudio } from './pipeline/remoteStudio';
import { reportCosts } from './pipeline/report';
import type { Catalogue } from './studio/studio';

type Job = () => Promise<void>;

function checkUnique(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two ${what} are named ${repeated}.`);
}

/** Drops baked atlases that are no longer defined, and lists the rest. */
async function rebuildIndex({ atlases }: Catalogue): Promise<void> {
  for (const name of await bakedAtlasNames()) {
    if (atlases.some((atlas) => atlas.name === name)) continue;
    await removeFilesOf(ATLAS_FOLDER, name);
    await removeAtlasModule(name);
  }
  await writeIndexModule();
}

async function bake(studio: RemoteStudio, wanted: readonly string[]): Promise<boolean> {
  const { catalogue } = studio;
  checkUnique(
    'clips',
    catalogue.atlases.flatMap((atlas) => atlas.clipNames),
  );
  checkUnique('icons', Object.values(catalogue.iconSheets).flat());

  const allSheets = Object.keys(catalogue.iconSheets);
  const sheets = wanted.filter((name) => allSheets.includes(name));
  const isEverySheet = wanted.length === 0 || wanted.includes('icons');
  const jobs = new Map<string, Job>([
    ...catalogue.atlases.map((atlas): [string, Job] => [
      atlas.name,
      () => bakeAtlas(studio, atlas),
    ]),
    ['icons', () => bakeIcons(studio, isEverySheet ? allSheets : sheets)],
    ['pictures', () => bakePictures(studio)],
  ]);
  const unknown = wanted.filter(
    (name) => name !== 'index' && !jobs.has(name) && !sheets.includes(name),
  );
  if (unknown.length > 0) {
    console.error(
      `Cannot bake ${unknown.join(', ')}. Choose from: ${[...jobs.keys()].join(', ')}.`,
    );
    return false;
  }

  for (const [name, job] of jobs) {
    const isNamed = wanted.includes(name) || (name === 'icons' && sheets.length > 0);
    if (wanted.length > 0 && !isNamed) continue;
    console.time(name);
    await job();
    console.timeEnd(name);
  }
  await rebuildIndex(catalogue);
  return reportCosts(catalogue);
}

const browser = await launchChromium();
try {
  const succeeded = await bake(await openStudio(browser), process.argv.slice(2));
  process.exitCode = succeeded ? 0 : 1;
} finally {
  await browser.close();
}
