// Draws the same island with the game's Painter and with stock Phaser, to show what ours is worth.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import type { Plugin } from 'vite';
import type { GamePage } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { atLeast, atMost, runCommand, type Report } from './benchmark';
import { Lab } from './browser/Lab';
import type { RendererName } from './browser/page/stockRenderers';
import { race, ticksFor } from './browser/race';
import { island } from './browser/scenes';

const PHASES = ['day', 'night'] as const;
const TURNS = 6;
/** Stock Phaser must cost this much more than a part of ours, or that part should go. */
const WORTH_KEEPING = 1.15;
/** Levels of 255 by which two pixels may differ and still count as the same. */
const SAME_COLOUR = 8;

const withStockRenderers: Plugin = {
  name: 'stock-renderers',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/PainterPlugin') && importer?.endsWith('/createGame.ts')
      ? resolve('tools/bench/browser/page/stockRenderers.ts')
      : undefined,
};

async function pixelsOf({ page }: GamePage): Promise<Buffer> {
  const address = await page.evaluate(() => {
    window.duskward?.step(0);
    return document.querySelector('canvas')?.toDataURL() ?? '';
  });
  const png = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
  return sharp(png).removeAlpha().raw().toBuffer();
}

function percentDiffering(ours: Buffer, theirs: Buffer): number {
  const differs = (at: number): boolean =>
    Math.abs(ours.readUInt8(at) - theirs.readUInt8(at)) > SAME_COLOUR;
  let count = 0;
  for (let at = 0; at < ours.length; at += 3)
    if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
  return (100 * count) / (ours.length / 3);
}

async function compare(lab: Lab, phase: (typeof PHASES)[number]): Promise<Omit<Report, 'json'>> {
  const checks: (() => Promise<void>)[] = [];
  const open = async (renderer: RendererName): Promise<GamePage> => {
    const game = await lab.newGame(SCREENS.desktop);
    await game.page.addInitScript((name) => (window.rendererName = name), renderer);
    checks.push(await island(64, 200, phase)(game, ticksFor(TURNS)));
    return game;
  };
  const games = [await open('painter'), await open('images'), await open('stockBatch')] as const;
  const [painter, images, stockBatch] = await race(
    lab,
    [games[0].page, games[1].page, games[2].page],
    TURNS,
  );
  for (const check of checks) await check();
  const ours = await pixelsOf(games[0]);
  const differing = Math.max(
    percentDiffering(ours, await pixelsOf(games[1])),
    percentDiffering(ours, await pixelsOf(games[2])),
  );
  for (const { page } of games) await page.close();

  return {
    rows: {
      [`${phase}, Painter`]: painter,
      [`${phase}, Images`]: images,
      [`${phase}, stock batch`]: stockBatch,
    },
    verdicts: [
      atMost(`${phase}: pixels that stock Phaser draws differently`, differing, 0.1, '%'),
      atLeast(
        `${phase}: script time with Images against Painter`,
        images.medianMs / painter.medianMs,
        WORTH_KEEPING,
        '×',
      ),
      atLeast(
        `${phase}: script time with the stock batch against PaintBatch`,
        stockBatch.medianMs / painter.medianMs,
        WORTH_KEEPING,
        '×',
      ),
    ],
  };
}

async function measure(): Promise<Report> {
  const { positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !PHASES.some((known) => known === name));
  if (unknown) throw new Error(`There is no scene called ${unknown}.`);
  return Lab.use(
    async (lab) => {
      const parts = [];
      for (const phase of PHASES)
        if (positionals.length === 0 || positionals.includes(phase))
          parts.push(await compare(lab, phase));
      const rows = Object.fromEntries(parts.flatMap((part) => Object.entries(part.rows)));
      return { rows, verdicts: parts.flatMap(({ verdicts }) => verdicts), json: rows };
    },
    [withStockRenderers],
  );
}

await runCommand('npm run bench:renderer -- [day] [night] [--json]', measure);
