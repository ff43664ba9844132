import { parseArgs } from 'node:util';
import type { GamePage } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { atMost, rounded, runCommand, type Report } from './benchmark';
import { insist, Lab } from './browser/Lab';

/** Past the last effect, and the rendering of a tune. */
const SETTLE_MS = 8000;
const WATCH_MS = 5000;

interface Place {
  readonly query: string;
  readonly reach: (game: GamePage) => Promise<void>;
  /** Frames a second. Play has no limit, and is there to compare with. */
  readonly most?: number;
}

const PLACES: Record<string, Place> = {
  'title, with its run': { query: '', reach: (game) => game.button('Settings').waitFor() },
  'title, under a dialog': { query: '', reach: (game) => game.press('Settings'), most: 0 },
  'paused run': { query: 'mode=runner&seed=rest', reach: (game) => game.press('Pause'), most: 0 },
  'run’s result': {
    query: 'mode=runner&seed=rest',
    async reach(game) {
      await game.press('Skip lessons');
      await game.page.getByRole('dialog').waitFor();
    },
    most: 0,
  },
  'campaign map': {
    query: 'mode=campaign',
    reach: (game) => game.button(/^First Light/).waitFor(),
    most: 0,
  },
  day: { query: 'mode=tactics&seed=rest', reach: (game) => game.button('Build').waitFor() },
  'battle’s menu': {
    query: 'mode=tactics&seed=rest',
    reach: (game) => game.press('Menu'),
    most: 0,
  },
  'waiting night': {
    query: 'mode=tactics&seed=rest',
    async reach(game) {
      await game.press('Call the night');
      await game.press('Let them come');
      await game.button('End turn').waitFor();
    },
    most: 12,
  },
};

async function watch(
  lab: Lab,
  place: Place,
): Promise<{ framesASecond: number; percentOfACore: number }> {
  const game = await lab.newGame(SCREENS.desktop);
  const { page } = game;
  await page.goto(`${game.siteUrl}?${place.query}`);
  await place.reach(game);
  await page.waitForTimeout(SETTLE_MS);
  const read = async (): Promise<{ frames: number; cpuMs: number; at: number }> => ({
    frames: await page.evaluate(() => window.instruments.tally.frames),
    cpuMs: await lab.cpuMs(),
    at: performance.now(),
  });
  const before = await read();
  await page.waitForTimeout(WATCH_MS);
  const after = await read();
  insist(game, true, 'no errors');
  await page.close();
  const ms = after.at - before.at;
  return {
    framesASecond: rounded((1000 * (after.frames - before.frames)) / ms),
    percentOfACore: Math.round((100 * (after.cpuMs - before.cpuMs)) / ms),
  };
}

function measure(): Promise<Report> {
  parseArgs({ options: { json: { type: 'boolean' } } });
  return Lab.use(async (lab) => {
    const rows: Report['rows'] = {};
    const verdicts = [];
    for (const [name, place] of Object.entries(PLACES)) {
      const row = (rows[name] = await watch(lab, place));
      if (place.most !== undefined)
        verdicts.push(atMost(`${name}: frames a second`, row.framesASecond, place.most));
    }
    return { rows, verdicts, json: rows };
  });
}

await runCommand('npm run bench:rest -- [--json]', measure);
