import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { itemAt, keysOf, sumOf } from '../../src/systems/core/lists';
import { SCREENS } from '../drive/screens';
import { atLeast, atMost, percentile, rounded, runCommand, type Report } from './benchmark';
import { coverageOf } from './browser/coverage';
import { Lab } from './browser/Lab';
import { island, runAtTopSpeed, type Scene } from './browser/scenes';
import { scriptTimes } from './browser/scriptTimes';

const SCREEN = SCREENS.desktop;
/** The two sides of a ratio take turns of this many frames, so that other load falls on both. */
const TURN_FRAMES = 60;
const WARM_UP_FRAMES = 600;
/** The run has more, so as to cross two hand-overs. */
const TURNS = { runner: 20, day: 10, night: 10, size: 10 };

/** Frame rate has turns of its own, as filling pixels in software is slow and upsets script times. */
const FILLED = { turns: 6, frames: 20 };

const ticksFor = (turns: number): number =>
  WARM_UP_FRAMES + turns * TURN_FRAMES + (FILLED.turns + 1) * FILLED.frames;

const SCENES = {
  runner: runAtTopSpeed,
  day: island(64, 200, 'day'),
  night: island(64, 200, 'night'),
} satisfies Record<string, Scene>;

interface Side {
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
  readonly framesASecond: number;
}

/** Lets the compiler settle. */
function warmUp(page: Page): Promise<void> {
  return page.evaluate((frames) => window.instruments.warmUp(frames), WARM_UP_FRAMES);
}

/** Plays two pages by turns. */
async function race(
  lab: Lab,
  pages: readonly [Page, Page],
  turns: number,
  beforeTurn?: () => Promise<void>,
): Promise<[Side, Side]> {
  const playTurns = async (count: number, frames: number, fills: boolean): Promise<number[]> => {
    const wallMs: [number, number] = [0, 0];
    for (let turn = 0; turn < count; turn++) {
      await beforeTurn?.();
      for (const side of [0, 1] as const) {
        wallMs[side] += await pages[side].evaluate(
          (order) => window.instruments.play(order.frames, order.label, order.fills),
          { frames, fills, label: String(side) },
        );
      }
    }
    return wallMs;
  };
  await beforeTurn?.();
  for (const page of pages) await warmUp(page);
  const times = await scriptTimes(lab.browser, () => playTurns(turns, TURN_FRAMES, false));
  // The renderer compiles each shader when it first fills a pixel with it.
  await playTurns(1, FILLED.frames, true);
  const wallMs = await playTurns(FILLED.turns, FILLED.frames, true);
  const summary = (side: 0 | 1): Side => ({
    medianMs: rounded(percentile(times[side] ?? [], 0.5)),
    p99Ms: rounded(percentile(times[side] ?? [], 0.99)),
    worstMs: rounded(percentile(times[side] ?? [], 1)),
    framesASecond: rounded((1000 * FILLED.turns * FILLED.frames) / itemAt(wallMs, side)),
  });
  return [summary(0), summary(1)];
}

async function againstBareScene(
  lab: Lab,
  name: keyof typeof SCENES,
): Promise<Omit<Report, 'json'>> {
  const game = await lab.newGame(SCREEN);
  const check = await SCENES[name](game, ticksFor(TURNS[name]));
  const barePage = await lab.newBareScene(SCREEN);
  const loads: { sprites: number; coverage: number }[] = [];
  const [ours, bare] = await race(lab, [game.page, barePage], TURNS[name], async () => {
    const quads = await game.page.evaluate(async () => String(await window.instruments.quads()));
    const load = coverageOf(quads.split(',').map(Number), SCREEN.viewport);
    await barePage.evaluate(
      ({ sprites, coverage }) => window.fillBareScene?.(sprites, coverage),
      load,
    );
    loads.push(load);
  });
  await check();
  const { mostDrawCalls, mostTextureBytes } = await game.page.evaluate(
    () => window.instruments.tally,
  );
  await Promise.all([game.page.close(), barePage.close()]);

  const sprites = Math.round(sumOf(loads, (load) => load.sprites) / loads.length);
  const coverage = rounded(sumOf(loads, (load) => load.coverage) / loads.length);
  return {
    rows: { [name]: ours, [`${name}, bare`]: { ...bare, sprites, coverage } },
    verdicts: [
      atMost(`${name}: median script time against bare`, ours.medianMs / bare.medianMs, 2, '×'),
      atMost(`${name}: p99 script time against bare`, ours.p99Ms / bare.p99Ms, 3, '×'),
      atLeast(
        `${name}: frame rate against bare`,
        ours.framesASecond / bare.framesASecond,
        0.6,
        '×',
      ),
      atMost(`${name}: draw calls`, mostDrawCalls, 12),
      atMost(`${name}: textures`, mostTextureBytes / 1e6, 160, ' MB'),
    ],
  };
}

async function largeAgainstSmall(lab: Lab): Promise<Omit<Report, 'json'>> {
  const games = [await lab.newGame(SCREEN), await lab.newGame(SCREEN)] as const;
  const checks = [
    await island(128, 20, 'day')(games[0], ticksFor(TURNS.size)),
    await island(40, 20, 'day')(games[1], ticksFor(TURNS.size)),
  ];
  const [large, small] = await race(lab, [games[0].page, games[1].page], TURNS.size);
  for (const check of checks) await check();
  for (const { page } of games) await page.close();
  return {
    rows: { '128×128': large, '40×40': small },
    verdicts: [
      atMost('script time of 128×128 against 40×40', large.medianMs / small.medianMs, 1.5, '×'),
    ],
  };
}

async function measure(): Promise<Report> {
  const names = [...keysOf(SCENES), 'size'] as const;
  const { positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !names.some((known) => known === name));
  if (unknown) throw new Error(`There is no scene called ${unknown}.`);
  return Lab.use(async (lab) => {
    const parts = [];
    for (const name of names) {
      if (positionals.length > 0 && !positionals.includes(name)) continue;
      parts.push(await (name === 'size' ? largeAgainstSmall(lab) : againstBareScene(lab, name)));
    }
    const rows = Object.fromEntries(parts.flatMap((part) => Object.entries(part.rows)));
    return { rows, verdicts: parts.flatMap(({ verdicts }) => verdicts), json: rows };
  });
}

await runCommand('npm run bench:frames -- [runner] [day] [night] [size] [--json]', measure);
