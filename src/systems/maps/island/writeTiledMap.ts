import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Arrival, Mission } from '../../tactics/mission';
import { GROUNDS, type Cell } from '../../tactics/terrain/board';
import { groupsOf } from '../../tactics/waves';
import { RAMP_SIDES } from '../gameTilesets';

const TILE = { width: 64, height: 32 };
const FIRST_GID = { ground: 1, height: 1 + GROUNDS.length };
/** In the height tileset each level has a flat tile, and then a ramp to each side. */
const TILES_A_LEVEL = 1 + RAMP_SIDES.length;

function groundGid({ ground, level }: Cell): number {
  return ground === 'water' && level === 0 ? 0 : FIRST_GID.ground + GROUNDS.indexOf(ground);
}

function heightGid({ level, ramp }: Cell): number {
  const id = level * TILES_A_LEVEL + (ramp === null ? 0 : ramp + 1);
  return id === 0 ? 0 : FIRST_GID.height + id;
}

function property(name: string, value: string | number): object {
  return { name, type: typeof value === 'number' ? 'int' : 'string', value };
}

/** Runs of like arrivals become groups, in their order, such as `3 shamblers from east`. */
function writeWave(wave: readonly Arrival[], { landings }: Mission): string {
  return groupsOf(wave)
    .map(({ count, kind, landing, round, elite }) => {
      const who = `${count} ${elite ? `${elite.badge} ` : ''}${kind}${count > 1 ? 's' : ''}`;
      const rank = elite && elite.rank > 1 ? ` at rank ${elite.rank}` : '';
      return `${who}${rank} from ${itemAt(landings, landing).name}${round > 1 ? ` in round ${round}` : ''}`;
    })
    .join(', ');
}

function writeObjects(mission: Mission): object[] {
  const things: (Point & { kind: string; name?: string; facing?: number })[] = [
    ...mission.buildings,
    ...mission.heroes,
    ...mission.workers.map((at) => ({ ...at, kind: 'worker' })),
    ...mission.landings.map((landing) => ({ ...landing, kind: landing.nest ? 'nest' : 'landing' })),
    ...(mission.boat ? [{ ...mission.boat, kind: 'boat' }] : []),
    ...mission.salvage,
    ...mission.deposits,
  ];
  return things.map(({ kind, name = '', x, y, facing }, index) => ({
    id: index + 1,
    name,
    type: kind,
    point: true,
    // On an isometric map Tiled measures both axes in tile heights.
    x: (x + 0.5) * TILE.height,
    y: (y + 0.5) * TILE.height,
    visible: true,
    properties: facing ? [property('facing', itemAt(RAMP_SIDES, facing))] : undefined,
  }));
}

/** A mission as the text of a `.tmj` file, which uses the game's own tilesets. */
export function writeTiledMap(mission: Mission): string {
  const { width, height, cells } = mission.board;
  const objects = writeObjects(mission);
  const layers = [
    { name: 'ground', type: 'tilelayer', width, height, data: cells.map(groundGid) },
    { name: 'height', type: 'tilelayer', width, height, data: cells.map(heightGid) },
    { name: 'things', type: 'objectgroup', draworder: 'topdown', objects },
  ];
  return JSON.stringify({
    type: 'map',
    version: '1.8',
    orientation: 'isometric',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE.width,
    tileheight: TILE.height,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    tilesets: Object.entries(FIRST_GID).map(([name, firstgid]) => ({
      firstgid,
      source: `${name}.tsj`,
    })),
    properties: [
      property('name', mission.name),
      property('region', mission.region),
      ...(mission.aim === 'hold' ? [] : [property('aim', mission.aim)]),
      ...(mission.pace ? [property('battlePace', mission.pace)] : []),
      ...(mission.boonsFrom ? [property('boonsFrom', mission.boonsFrom)] : []),
      property('waves', mission.waves.map((wave) => writeWave(wave, mission)).join('\n')),
      property('wood', mission.stock.wood),
      property('stone', mission.stock.stone),
      property('buildings', mission.buildable.join(', ')),
    ],
    layers: layers.map((layer, index) => ({
      id: index + 1,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      ...layer,
    })),
  });
}
