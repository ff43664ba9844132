import { strToU8, zipSync } from 'fflate';
import { downloadBytes } from '../platform/download';
import { saveFile } from '../platform/saveFile';
import { MAP_FOLDER } from '../systems/maps/missions';

const TILESET_FILES = ['ground.tsj', 'ground.png', 'height.tsj', 'height.png'];

/** Saves a zip of a map and the tilesets that Tiled needs to show it. */
export async function saveMapZip(zipName: string, mapFile: string, map: string): Promise<void> {
  const tilesets = await Promise.all(
    TILESET_FILES.map(async (file) => [file, await downloadBytes(MAP_FOLDER + file)] as const),
  );
  const zip = zipSync({ [mapFile]: strToU8(map), ...Object.fromEntries(tilesets) });
  saveFile(zipName, new Blob([new Uint8Array(zip)], { type: 'application/zip' }));
}
