import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { REGIONS } from '../../../../src/systems/catalog/regions';
import { offsetBy, stepAcross } from '../../../../src/systems/core/compass';
import { distanceBetween } from '../../../../src/systems/core/point';
import { generateIsland } from '../../../../src/systems/maps/island/generateIsland';
import { ISLAND_SIZES, specOf } from '../../../../src/systems/maps/island/islandSpec';
import { writeTiledMap } from '../../../../src/systems/maps/island/writeTiledMap';
import { readMission } from '../../../../src/systems/maps/readMission';
import { doorsteps, workCells } from '../../../../src/systems/tactics/building/footprint';
import { createBattle } from '../../../../src/systems/tactics/createBattle';
import { keepOf } from '../../../../src/systems/tactics/lookup';
import { cellAt, edgeHeight, pointOf } from '../../../../src/systems/tactics/terrain/board';
import { regionAt } from '../../../../src/systems/tactics/terrain/regions';

const COUNT = Number(process.env.ISLANDS ?? 36);
const SPECS = Array.from({ length: COUNT }, (_, index) => specOf(String(index + 1)));
const ISLANDS = SPECS.map((spec) => ({ ...spec, island: generateIsland(spec) }));

const readBack = (mission) =>
  readMission('island.tmj', async (file) =>
    file === 'island.tmj' ? writeTiledMap(mission) : readFile(`public/assets/maps/${file}`, 'utf8'),
  );

test('the seeds here cover every size in every region', () => {
  const kinds = new Set(SPECS.map(({ size, region }) => `${size} ${region}`));
  expect(kinds.size).toBe(Object.keys(ISLAND_SIZES).length * REGIONS.length);
});

test('no two seeds give one island', () => {
  expect(new Set(ISLANDS.map(({ island }) => JSON.stringify(island.board))).size).toBe(COUNT);
});

describe.each(ISLANDS)('island $seed ($size, $region)', ({ island, size }) => {
  test('passes the map checks, and reads back from Tiled identically', async () => {
    expect(await readBack(island)).toStrictEqual(island);
  });

  test('has a way to the keep from every landing, unit and crate, with wood and stone near', () => {
    const battle = createBattle(island, 'normal');
    const { board, landings, heroes, workers, salvage, deposits } = battle;
    const doors = doorsteps(board, keepOf(battle));
    const isHome = (at) => regionAt(board, at) === regionAt(board, doors[0]);
    expect(doors).toHaveLength(16);
    expect([...landings, ...heroes, ...workers, ...salvage].filter((at) => !isHome(at))).toEqual(
      [],
    );

    const near = (kind) =>
      deposits
        .filter((deposit) => deposit.kind === kind && workCells(board, deposit).some(isHome))
        .filter((deposit) => distanceBetween(deposit, island.buildings[0]) <= 8);
    expect(near('tree').length).toBeGreaterThanOrEqual(5);
    expect(near('rock').length).toBeGreaterThanOrEqual(3);
  });

  test('rises from beaches by ramps that meet the ground at both ends, in open sea', () => {
    const { board, landings } = island;
    const points = board.cells.map((_, index) => pointOf(board, index));
    const ramps = points.filter((at) => cellAt(board, at).ramp !== null);
    expect(ramps.length).toBeGreaterThanOrEqual(2 * landings.length);
    for (const at of ramps) {
      const { ramp, level } = cellAt(board, at);
      const next = (cells) => cellAt(board, offsetBy(at, stepAcross(ramp), cells));
      expect([edgeHeight(next(-1), ramp), edgeHeight(next(1), (ramp + 2) % 4)]).toEqual([
        level,
        level + 1,
      ]);
    }
    for (const at of landings)
      expect(cellAt(board, at)).toMatchObject({ ground: 'sand', level: 0 });
    const last = ISLAND_SIZES[size] - 1;
    const edge = points.filter(({ x, y }) => x % last === 0 || y % last === 0);
    expect(edge.filter((at) => cellAt(board, at).ground !== 'water')).toEqual([]);
  });
});
