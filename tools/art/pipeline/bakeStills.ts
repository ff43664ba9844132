import type { IconSheet } from '../../../src/platform/art/atlasFormat';
import { ICON_SHEETS } from '../../../src/platform/art/generated/icons';
import type { Encoding } from '../kit/definitions';
import { blankRaster, blit, type Raster, type ScreenPoint } from '../studio/sprite';
import { ATLAS_FOLDER, PICTURE_FOLDER, removeFilesOf, writeAsset } from './assetFiles';
import { writeContactSheet } from './contactSheet';
import { writeIconsModule, writePicturesModule } from './generatedCode';
import { encodeWebp } from './images';
import type { RemoteStudio } from './remoteStudio';

const ICON_SIDE = 96;
/** Boons are also shown large, on the cards of an offer. */
const LARGER_SIDES: Readonly<Record<string, number>> = { 'icons-boons': 160 };
const ICON_COLUMNS = 8;

async function replaceImage(
  folder: string,
  stem: string,
  raster: Raster & Encoding,
): Promise<string> {
  const contents = await encodeWebp(raster, raster);
  await removeFilesOf(folder, stem);
  return writeAsset(folder, { stem, extension: 'webp', contents });
}

/** Icons go on a plain grid, so that CSS can show one by its index. */
async function bakeIconSheet(
  studio: RemoteStudio,
  stem: string,
  names: readonly string[],
): Promise<IconSheet> {
  const side = LARGER_SIDES[stem] ?? ICON_SIDE;
  const rows = Math.ceil(names.length / ICON_COLUMNS);
  const sheet = blankRaster(ICON_COLUMNS * side, rows * side);
  for (const [index, name] of names.entries()) {
    const [column, row] = [index % ICON_COLUMNS, Math.floor(index / ICON_COLUMNS)];
    blit(await studio.renderIcon(name, side), sheet, column * side, row * side);
  }
  await writeContactSheet(stem, [[sheet]]);
  const file = await replaceImage(ATLAS_FOLDER, stem, sheet);
  return { file, columns: ICON_COLUMNS, rows, names };
}

/** Bakes the sheets with these names, and any that has never been baked. */
export async function bakeIcons(studio: RemoteStudio, stems: readonly string[]): Promise<void> {
  const sheets: IconSheet[] = [];
  for (const [stem, names] of Object.entries(studio.catalogue.iconSheets)) {
    const baked = ICON_SHEETS.find(({ file }) => file.includes(`/${stem}.`));
    sheets.push(baked && !stems.includes(stem) ? baked : await bakeIconSheet(studio, stem, names));
  }
  await writeIconsModule(sheets);
}

export async function bakePictures(studio: RemoteStudio): Promise<void> {
  const files: Record<string, string> = {};
  const stops: Record<string, ScreenPoint[]> = {};
  const rasters: Raster[] = [];
  for (const name of studio.catalogue.pictureNames) {
    const raster = await studio.renderPicture(name);
    rasters.push(raster);
    const named = Object.entries(raster.points).filter(([point]) => point.startsWith('stop'));
    if (named.length > 0) stops[name] = named.map(([, place]) => place);
    files[name] = await replaceImage(PICTURE_FOLDER, name, raster);
  }
  await writeContactSheet('pictures', [rasters]);
  await writePicturesModule(files, stops);
}
