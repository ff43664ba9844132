import { strToU8, zipSync } from 'fflate';
import { downloadBytes } from '../../platform/download';
import { saveFile } from '../../platform/saveFile';
import { writeTiledMap } from '../../systems/maps/island/writeTiledMap';
import { MAP_FOLDER } from '../../systems/maps/missions';
import type { Mission } from '../../systems/tactics/mission';

const TILESET_FILES = ['ground.tsj', 'ground.png', 'height.tsj', 'height.png'];

/** Saves a zip of the island and the tilesets that Tiled needs to show it. */
export async function exportIsland(island: Mission): Promise<void> {
  const name = island.name
    .toLowerCase()
    .replace(/ /g, '-')
    .replace(/[^a-z-]/g, '');
  const tilesets = await Promise.all(
    TILESET_FILES.map(async (file) => [file, await downloadBytes(MAP_FOLDER + file)] as const),
  );
  const zip = zipSync({
    [`${name}.tmj`]: strToU8(writeTiledMap(island)),
    ...Object.fromEntries(tilesets),
  });
  saveFile(`${name}.zip`, new Blob([new Uint8Array(zip)], { type: 'application/zip' }));
}
