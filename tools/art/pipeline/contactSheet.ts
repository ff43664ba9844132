import { mkdir } from 'node:fs/promises';
import { blankRaster, blit, type Raster } from '../studio/sprite';
import { imageOf } from './images';

const FOLDER = 'out/art';
const GRASS = '#7cc242';
const SHEET_WIDTH = 1800;
const GAP = 6;

/** Shows each strip of frames in reading order. A strip starts a new line unless it fits. */
export async function writeContactSheet(
  name: string,
  strips: readonly (readonly Raster[])[],
): Promise<void> {
  const placed: { raster: Raster; x: number; y: number }[] = [];
  let [x, y, bottom] = [GAP, GAP, 0];
  const makeRoom = (width: number): void => {
    if (x > GAP && x + width > SHEET_WIDTH) [x, y] = [GAP, bottom + GAP];
  };
  for (const strip of strips) {
    makeRoom(strip.reduce((width, raster) => width + raster.width + GAP, 0));
    for (const raster of strip) {
      makeRoom(raster.width);
      placed.push({ raster, x, y });
      x += raster.width + GAP;
      bottom = Math.max(bottom, y + raster.height);
    }
    x += 2 * GAP;
  }
  const sheet = blankRaster(SHEET_WIDTH, bottom + GAP);
  for (const frame of placed) blit(frame.raster, sheet, frame.x, frame.y);
  await mkdir(FOLDER, { recursive: true });
  await imageOf(sheet).flatten({ background: GRASS }).toFile(`${FOLDER}/${name}.png`);
}
