// Draws the same island with the game's Painter and with Phaser's own Images, and compares their cost.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import type { Plugin } from 'vite';
import type { GamePage } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { atLeast, atMost, runCommand, type Report } from './benchmark';
import { Lab } from './browser/Lab';
import { race, ticksFor } from './browser/race';
import { island } from './browser/scenes';

const PHASES = ['day', 'night'] as const;
const TURNS = 10;
/** Unless Images cost this much more, the Painter should go. */
const WORTH_KEEPING = 1.15;
/** Levels of 255 by which two pixels may differ and still count as the same. */
const SAME_COLOUR = 8;

const withImagePainter: Plugin = {
  name: 'image-painter',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/PainterPlugin') && importer?.endsWith('/createGame.ts')
      ? resolve('tools/bench/browser/page/imagePainter.ts')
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
  const open = async (drawsWithImages: boolean): Promise<GamePage> => {
    const game = await lab.newGame(SCREENS.desktop);
    await game.page.addInitScript((flag) => (window.drawsWithImages = flag), drawsWithImages);
    checks.push(await island(64, 200, phase)(game, ticksFor(TURNS)));
    return game;
  };
  const [ours, stock] = [await open(false), await open(true)];
  const [painter, images] = await race(lab, [ours.page, stock.page], TURNS);
  for (const check of checks) await check();
  const differing = percentDiffering(await pixelsOf(ours), await pixelsOf(stock));
  await Promise.all([ours.page.close(), stock.page.close()]);

  return {
    rows: { [`${phase}, Painter`]: painter, [`${phase}, Images`]: images },
    verdicts: [
      atMost(`${phase}: pixels that Images draw differently`, differing, 0.1, '%'),
      atLeast(
        `${phase}: script time with Images against Painter`,
        images.medianMs / painter.medianMs,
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
    [withImagePainter],
  );
}

await runCommand('npm run bench:renderer -- [day] [night] [--json]', measure);
