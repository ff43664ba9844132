// A mission as it is stored. The order of `GROUNDS` and of these letters is part of the format.
import * as v from 'valibot';
import { ENEMY_KINDS } from '../../catalog/enemies';
import { HERO_KINDS } from '../../catalog/heroes';
import { REGIONS } from '../../catalog/regions';
import { SIDES } from '../../core/compass';
import { itemAt, keysOf, sumOf } from '../../core/lists';
import { wholeBetween } from '../../core/schemas';
import { plotAt } from '../../tactics/building/footprint';
import { groundRefusal } from '../../tactics/building/placement';
import { BUILDING_KINDS } from '../../tactics/content/buildings';
import { DEPOSITS, SALVAGE } from '../../tactics/content/resources';
import { BADGE_KINDS } from '../../tactics/effects/badge';
import { baseEnemyStats } from '../../tactics/effects/stats';
import {
  AIMS,
  FIRST_OFFERS,
  PACE_KINDS,
  type Arrival,
  type Mission,
  type Placed,
} from '../../tactics/mission';
import { contains, createCell, GROUNDS, type Cell } from '../../tactics/terrain/board';
import { groupsOf } from '../../tactics/waves';
import { LIMITS } from '../limits';

const RAMPS = [null, ...SIDES];
/** A letter for each ground, flat and then with each ramp. */
const SURFACES = 'abcdefghijklmnopqrstuvwxy';
const LEVELS = 'ABCDEFGHIJKLMNOP';
/** A surface, a level, and how many such cells there are in a row if more than one. */
const RUN = /([a-y])([A-P])(\d{0,5})/g;

const Cells = wholeBetween(1, LIMITS.cellsASide);
const At = wholeBetween(0, LIMITS.cellsASide - 1);
const Count = wholeBetween(0, 999_999);
const Building = v.picklist(BUILDING_KINDS);

type PackedObject<Kind> = [kind: Kind, x: number, y: number];
const things = <Kind extends string>(
  kinds: readonly Kind[],
): v.GenericSchema<PackedObject<Kind>[]> => v.array(v.tuple([v.picklist(kinds), At, At]));

/** A kind, its landing, its round, and how many such come in a row. */
const GROUP = [
  v.picklist(ENEMY_KINDS),
  Count,
  wholeBetween(1, LIMITS.round),
  wholeBetween(1, LIMITS.enemiesANight),
] as const;
/** Elites add their badge and rank. */
const Group = v.union([
  v.strictTuple(GROUP),
  v.strictTuple([...GROUP, v.picklist(BADGE_KINDS), wholeBetween(1, 999)]),
]);

const PackedSchema = v.object({
  name: v.string(),
  region: v.picklist(REGIONS),
  aim: v.optional(v.picklist(AIMS)),
  pace: v.optional(v.picklist(PACE_KINDS)),
  boonsFrom: v.optional(v.picklist(FIRST_OFFERS)),
  size: v.tuple([Cells, Cells]),
  cells: v.string(),
  buildings: v.array(v.tuple([Building, At, At, v.picklist(SIDES)])),
  heroes: things(HERO_KINDS),
  workers: v.array(v.tuple([At, At])),
  deposits: things(keysOf(DEPOSITS)),
  salvage: things(keysOf(SALVAGE)),
  landings: v.array(v.tuple([v.string(), At, At])),
  /** Which of the landings are nests. */
  nests: v.optional(v.array(Count)),
  boat: v.optional(v.tuple([At, At])),
  waves: v.pipe(v.array(v.pipe(v.array(Group), v.nonEmpty())), v.maxLength(LIMITS.nights)),
  stock: v.tuple([Count, Count]),
  buildable: v.array(Building),
});

export type PackedMission = v.InferOutput<typeof PackedSchema>;

function packCells(cells: readonly Cell[]): string {
  const pairs = cells.map(
    ({ ground, ramp, level }) =>
      SURFACES.charAt(GROUNDS.indexOf(ground) * RAMPS.length + RAMPS.indexOf(ramp)) +
      LEVELS.charAt(level),
  );
  return pairs
    .join('')
    .replace(/([a-y][A-P])\1+/g, (run, pair: string) => pair + String(run.length / 2));
}

function unpackCells(text: string, count: number): Cell[] | undefined {
  const runs = [...text.matchAll(RUN)].map(([, surface = '', level = '', length]) => {
    const index = SURFACES.indexOf(surface);
    const ground = itemAt(GROUNDS, Math.floor(index / RAMPS.length));
    const cell = createCell(ground, LEVELS.indexOf(level), RAMPS[index % RAMPS.length]);
    return { cell, length: Number(length || 1) };
  });
  if (sumOf(runs, ({ length }) => length) !== count) return undefined;
  return runs.flatMap(({ cell, length }) => new Array<Cell>(length).fill(cell));
}

function packWave(wave: readonly Arrival[]): PackedMission['waves'][number] {
  return groupsOf(wave).map(({ kind, landing, round, count, elite }) =>
    elite ? [kind, landing, round, count, elite.badge, elite.rank] : [kind, landing, round, count],
  );
}

const packThing = <Kind>({ kind, x, y }: Placed<Kind>): PackedObject<Kind> => [kind, x, y];
const unpackThing = <Kind>([kind, x, y]: PackedObject<Kind>): Placed<Kind> => ({ kind, x, y });

export function packMission(mission: Mission): PackedMission {
  const { name, region, aim, board, boat, stock } = mission;
  const nests = mission.landings.flatMap(({ nest }, index) => (nest ? index : []));
  return {
    name,
    region,
    ...(aim !== 'hold' && { aim }),
    ...(mission.pace && { pace: mission.pace }),
    ...(mission.boonsFrom && { boonsFrom: mission.boonsFrom }),
    size: [board.width, board.height],
    cells: packCells(board.cells),
    buildings: mission.buildings.map(({ kind, x, y, facing }) => [kind, x, y, facing]),
    heroes: mission.heroes.map(packThing),
    workers: mission.workers.map(({ x, y }) => [x, y]),
    deposits: mission.deposits.map(packThing),
    salvage: mission.salvage.map(packThing),
    landings: mission.landings.map((landing) => [landing.name, landing.x, landing.y]),
    ...(nests.length > 0 && { nests }),
    ...(boat && { boat: [boat.x, boat.y] }),
    waves: mission.waves.map(packWave),
    stock: [stock.wood, stock.stone],
    buildable: [...mission.buildable],
  };
}

/** Whether its parts fit together well enough for a battle to start. */
function isWhole(mission: Mission): boolean {
  const { board, buildings, heroes, workers, deposits, salvage, landings, waves } = mission;
  return (
    heroes.length > 0 &&
    (mission.aim !== 'bell' || mission.boat !== undefined) &&
    buildings.filter(({ kind }) => kind === 'keep').length === 1 &&
    buildings.every((at) => !groundRefusal(board, plotAt(at.kind, at, at.facing))) &&
    [heroes, workers, deposits, salvage, landings].flat().every((at) => contains(board, at)) &&
    waves
      .flat()
      .every(({ kind, landing }) => landing < landings.length && !baseEnemyStats(kind).rooted)
  );
}

/** Undefined if what was stored is damaged. */
export function unpackMission(stored: unknown): Mission | undefined {
  if (!v.is(PackedSchema, stored)) return undefined;
  const [width, height] = stored.size;
  const [wood, stone] = stored.stock;
  const cells = unpackCells(stored.cells, width * height);
  if (!cells) return undefined;
  const mission: Mission = {
    name: stored.name,
    region: stored.region,
    aim: stored.aim ?? 'hold',
    ...(stored.pace && { pace: stored.pace }),
    ...(stored.boonsFrom && { boonsFrom: stored.boonsFrom }),
    board: { width, height, cells },
    buildings: stored.buildings.map(([kind, x, y, facing]) => ({ kind, x, y, facing })),
    heroes: stored.heroes.map(unpackThing),
    workers: stored.workers.map(([x, y]) => ({ x, y })),
    deposits: stored.deposits.map(unpackThing),
    salvage: stored.salvage.map(unpackThing),
    landings: stored.landings.map(([name, x, y], index) => ({
      name,
      x,
      y,
      ...(stored.nests?.includes(index) && { nest: true }),
    })),
    ...(stored.boat && { boat: { x: stored.boat[0], y: stored.boat[1] } }),
    waves: stored.waves.map((groups) =>
      groups.flatMap(([kind, landing, round, length, badge, rank = 1]) =>
        Array.from({ length }, () => ({
          kind,
          landing,
          round,
          ...(badge && { elite: { badge, rank } }),
        })),
      ),
    ),
    stock: { wood, stone },
    buildable: stored.buildable,
  };
  return isWhole(mission) ? mission : undefined;
}
