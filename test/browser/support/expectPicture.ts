import { existsSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { GamePage } from '../../../tools/drive/GamePage';
import { differenceOf, type Pixels } from './differenceOf';
import { expect, test } from './game';

/** Room for one renderer against another: docs/testing.md has the measurements. */
const TOLERANCE = { patches: 30, pixels: 800 };

async function pictureOfCanvas({ page }: GamePage): Promise<Buffer> {
  const address = await page.evaluate(() => {
    // A WebGL canvas can be read only in the task that drew it.
    window.duskward.step(0);
    return document.querySelector<HTMLCanvasElement>('#stage canvas').toDataURL();
  });
  const png = Buffer.from(address.split(',')[1], 'base64');
  // Lossy, to be small in git. Both sides of the comparison lose the same.
  return sharp(png).webp({ quality: 85, effort: 2 }).toBuffer();
}

async function pixelsOf(picture: Buffer): Promise<Pixels> {
  const { data, info } = await sharp(picture)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width };
}

async function faultOf(picture: Buffer, referenceFile: string): Promise<string | undefined> {
  if (!existsSync(referenceFile)) return 'has no reference';
  const [actual, expected] = await Promise.all(
    [picture, readFileSync(referenceFile)].map(pixelsOf),
  );
  if (actual.width !== expected.width || actual.data.length !== expected.data.length)
    return 'is not the size of its reference';
  const { patches, pixels } = differenceOf(actual, expected);
  if (patches <= TOLERANCE.patches && pixels <= TOLERANCE.pixels) return undefined;
  return `differs in ${patches} patches and ${pixels} pixels, where ${TOLERANCE.patches} and ${TOLERANCE.pixels} may`;
}

/** Compares the canvas with its reference picture. The test goes on after a failure, to show them all. */
export async function expectPicture(game: GamePage, name: string): Promise<void> {
  const file = `${name}.webp`;
  const { updateSnapshots } = test.info().config;
  const picture = await pictureOfCanvas(game);
  const fault = await faultOf(picture, test.info().snapshotPath(file));
  if (updateSnapshots === 'none') expect.soft(fault, `The picture ${name}`).toBeUndefined();
  // Playwright saves the two pictures and their difference, or renews the reference if asked to.
  if (fault || updateSnapshots === 'all')
    expect.soft(picture).toMatchSnapshot(file, { threshold: 0.05 });
}
