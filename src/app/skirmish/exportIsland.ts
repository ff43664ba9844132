import { writeTiledMap } from '../../systems/maps/island/writeTiledMap';
import type { Mission } from '../../systems/tactics/mission';
import { saveMapZip } from '../saveMapZip';

/** Saves a zip of the island and the tilesets that Tiled needs to show it. */
export async function exportIsland(island: Mission): Promise<void> {
  const name = island.name
    .toLowerCase()
    .replace(/ /g, '-')
    .replace(/[^a-z-]/g, '');
  await saveMapZip(`${name}.zip`, `${name}.tmj`, writeTiledMap(island));
}
