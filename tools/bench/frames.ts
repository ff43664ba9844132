import { parseArgs } from 'node:util';
import { keysOf, sumOf } from '../../src/systems/core/lists';
import { SCREENS } from '../drive/screens';
import { atLeast, atMost, rounded, runCommand, type Report } from './benchmark';
import { coverageOf } from './browser/coverage';
import { Lab } from './browser/Lab';
import { race, ticksFor } from './browser/race';
import { island, runAtTopSpeed, type Scene } from './browser/scenes';

const SCREEN = SCREENS.desktop;
/** The run has more, so as to cross two hand-overs. */
const TURNS = { runner: 20, day: 10, night: 10, size: 10 };

const SCENES = {
  runner: runAtTopSpeed,
  day: island(64, 200, 'day'),
  night: island(64, 200, 'night'),
} satisfies Record<string, Scene>;

const MEDIAN_TARGETS = { runner: 1.5, day: 1.25, night: 1.25 };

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
      atMost(
        `${name}: median script time against bare`,
        ours.medianMs / bare.medianMs,
        MEDIAN_TARGETS[name],
        '×',
      ),
      atMost(`${name}: p99 script time against bare`, ours.p99Ms / bare.p99Ms, 2, '×'),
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
