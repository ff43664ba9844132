import { turnSide } from '../core/compass';
import { keysOf } from '../core/lists';
import type { Point } from '../core/point';
import { footprintOf, plotAt } from '../tactics/building/footprint';
import { groundRefusal } from '../tactics/building/placement';
import { BUILDINGS, type BuildingKind } from '../tactics/content/buildings';
import { HEROES } from '../tactics/content/heroes';
import { DEPOSITS, SALVAGE } from '../tactics/content/resources';
import { REGIONS, type Mission } from '../tactics/mission';
import { cellAt, indexOf, type Board } from '../tactics/terrain/board';
import { MapProblem } from './MapProblem';
import { RAMP_SIDES, readBoard } from './readBoard';
import { readWaves } from './readWaves';
import {
  allLayers,
  parseMap,
  parseTileset,
  plainName,
  propertyOf,
  type TiledMap,
  type TiledObject,
} from './tiledJson';

const DEFAULTS = {
  waves: '4 shamblers\n6 shamblers, 2 sprinters in round 2',
  wood: '30',
  stone: '10',
};

const BUILDABLE = keysOf(BUILDINGS).filter((kind) => kind !== 'keep');
const CLASSES = [
  ...[BUILDINGS, HEROES, DEPOSITS, SALVAGE].flatMap((table) => Object.keys(table)),
  'worker',
  'landing',
];

interface Thing extends Point {
  readonly kind: string;
  readonly object: TiledObject;
}

const describe = ({ kind, x, y }: Point & { kind: string }): string =>
  `The ${kind} at cell ${x}, ${y}`;

function readThings(map: TiledMap, board: Board): Thing[] {
  // On an isometric map Tiled measures both axes in tile heights.
  const cellWidth = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  return allLayers(map.layers)
    .flatMap((layer) => layer.objects)
    .map((object) => ({
      object,
      kind: plainName(object.type || object.class),
      x: Math.floor((object.x + object.width / 2) / cellWidth),
      y: Math.floor((object.y + object.height / 2) / map.tileheight),
    }))
    .filter((thing) => {
      // An object with no class is the map maker's own note.
      if (thing.kind === '') return false;
      if (!CLASSES.includes(thing.kind)) {
        throw new MapProblem(`${describe(thing)} is of no known class. Use ${CLASSES.join(', ')}.`);
      }
      if (cellAt(board, thing).ground === 'water')
        throw new MapProblem(`${describe(thing)} is in the water.`);
      return true;
    });
}

function readCount(map: TiledMap, name: 'wood' | 'stone'): number {
  const text = propertyOf(map.properties, name) ?? DEFAULTS[name];
  if (!/^\d{1,6}$/.test(text))
    throw new MapProblem(`The property ${name} is “${text}”, not a whole number.`);
  return Number(text);
}

function readBuildable(map: TiledMap): BuildingKind[] {
  const names =
    propertyOf(map.properties, 'buildings')?.split(',').map(plainName).filter(Boolean) ?? BUILDABLE;
  const unknown = names.find((name) => !BUILDABLE.some((kind) => kind === name));
  if (unknown)
    throw new MapProblem(`The property buildings names “${unknown}”. Use ${BUILDABLE.join(', ')}.`);
  return BUILDABLE.filter((kind) => names.includes(kind));
}

/** Buildings need flat ground, and nothing may stand inside a building, a tree or a rock. */
function checkRoom({
  board,
  buildings,
  deposits,
  heroes,
  workers,
  salvage,
  landings,
}: Mission): void {
  const solid = new Set<number>();
  const claim = (thing: Point & { kind: string }, cell: Point, fills: boolean): void => {
    if (solid.has(indexOf(board, cell)))
      throw new MapProblem(`${describe(thing)} overlaps something else.`);
    if (fills) solid.add(indexOf(board, cell));
  };
  for (const building of buildings) {
    const plot = plotAt(building.kind, building, building.facing);
    if (groundRefusal(board, plot))
      throw new MapProblem(`${describe(building)} needs flat, dry ground.`);
    for (const cell of footprintOf(plot)) claim(building, cell, true);
  }
  for (const deposit of deposits) claim(deposit, deposit, true);
  for (const thing of [...heroes, ...salvage]) claim(thing, thing, false);
  for (const worker of workers) claim({ ...worker, kind: 'worker' }, worker, false);
  for (const landing of landings) claim({ ...landing, kind: 'landing' }, landing, false);
}

/** Reads a Tiled JSON map and its tilesets, or throws a `MapProblem`. */
export async function readMission(
  file: string,
  readText: (file: string) => Promise<string>,
): Promise<Mission> {
  const map = parseMap(file, await readText(file));
  const tilesets = await Promise.all(
    map.tilesets.map(async ({ firstgid, source, tiles }) => ({
      firstgid,
      tiles: source ? parseTileset(source, await readText(source)).tiles : tiles,
    })),
  );
  const board = readBoard(map, tilesets);
  const things = readThings(map, board);
  const among = <Kind extends string>(kinds: readonly Kind[]): (Thing & { kind: Kind })[] =>
    things.filter((thing): thing is Thing & { kind: Kind } =>
      kinds.some((kind) => kind === thing.kind),
    );
  const placed = <Kind extends string>(kinds: readonly Kind[]): (Point & { kind: Kind })[] =>
    among(kinds).map(({ kind, x, y }) => ({ kind, x, y }));

  const landings = among(['landing']).map(({ x, y, object }) => ({ x, y, name: object.name }));
  const heroes = placed(keysOf(HEROES));
  if (among(['keep']).length !== 1)
    throw new MapProblem('A map needs exactly one object of class keep.');
  if (heroes.length === 0)
    throw new MapProblem('A map needs a hero: add an object of class knight.');
  if (landings.length === 0) throw new MapProblem('A map needs an object of class landing.');

  const mission: Mission = {
    name: propertyOf(map.properties, 'name') || file,
    region: REGIONS.find((name) => name === propertyOf(map.properties, 'region')) ?? 'meadow',
    board,
    buildings: among(keysOf(BUILDINGS)).map(({ kind, x, y, object }) => {
      const side = RAMP_SIDES.indexOf(plainName(propertyOf(object.properties, 'facing') ?? ''));
      return { kind, x, y, facing: turnSide(Math.max(0, side), 0) };
    }),
    heroes,
    workers: among(['worker']).map(({ x, y }) => ({ x, y })),
    deposits: placed(keysOf(DEPOSITS)),
    salvage: placed(keysOf(SALVAGE)),
    landings,
    waves: readWaves(propertyOf(map.properties, 'waves') || DEFAULTS.waves, landings),
    stock: { wood: readCount(map, 'wood'), stone: readCount(map, 'stone') },
    buildable: readBuildable(map),
  };
  checkRoom(mission);
  return mission;
}
