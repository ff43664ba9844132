import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { keysOf, sumOf } from '../../src/systems/core/lists';
import {
  DOWNLOAD_BUDGETS,
  heaviestLanguage,
  kilobytes,
  transferSize,
} from '../build/downloadBudgets';
import { filesIn } from '../build/siteFiles';
import { launchChromium } from '../setup/chromium';
import { runCommand, type Report } from './benchmark';
import { coldDownload, WAYS_IN } from './coldDownload';

const SITE_FOLDER = 'out/bench-site';

async function measure(): Promise<Report> {
  parseArgs({ options: { json: { type: 'boolean' } } });
  await build({ logLevel: 'error', build: { outDir: SITE_FOLDER } });
  const rows: Record<string, { files: number; bytes: number }> = {};
  const note = (name: string, sizes: readonly number[]): void => {
    rows[name] = { files: sizes.length, bytes: sumOf(sizes, (size) => size) };
  };

  const browser = await launchChromium();
  try {
    for (const [name, way] of Object.entries(WAYS_IN)) {
      note(name, [...(await coldDownload(browser, SITE_FOLDER, way)).values()]);
    }
  } finally {
    await browser.close();
  }
  const read = (file: string): Buffer => readFileSync(`${SITE_FOLDER}/${file}`);
  const sizeOf = (file: string): number => transferSize(file, read(file));
  const shipped = filesIn(SITE_FOLDER);
  note('heaviest language', heaviestLanguage(shipped, read).map(sizeOf));
  note('whole site', shipped.map(sizeOf));

  const verdicts = keysOf(DOWNLOAD_BUDGETS).map((what) => {
    const bytes = rows[what]?.bytes ?? Infinity;
    const budget = DOWNLOAD_BUDGETS[what];
    return {
      what,
      measured: kilobytes(bytes),
      target: `at most ${kilobytes(budget)}`,
      holds: bytes <= budget,
    };
  });
  return { rows, verdicts, json: rows };
}

await runCommand('npm run bench:download -- [--json]', measure);
