import { describe, expect, test } from 'vitest';
import { coverageOf } from '../../../src/systems/tactics/building/coverage';
import { footprintOf, plotAt } from '../../../src/systems/tactics/building/footprint';
import { pathsTonight } from '../../../src/systems/tactics/combat/hordePaths';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { BUILDINGS } from '../../../src/systems/tactics/content/buildings';
import { buildingStats } from '../../../src/systems/tactics/effects/stats';
import { cellAt } from '../../../src/systems/tactics/terrain/board';
import { at, build, dayOn, drawCells, nightOn, order, runUntil } from './boards';

const YARD = `
  . . . . . . . . . . . .
  . K . . . . . . . . . .
  . . . . . . . . . . . .
  p k . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . L`;

test('a cell holds its height, its steepness and its building', () => {
  const battle = dayOn('2. 1< 1#');
  expect(battle.board.cells).toMatchObject([
    { height: 2, steepness: 0, building: null },
    { height: 1.5, steepness: 27, building: null },
    { height: 1, steepness: 0, building: battle.buildings[0].id },
  ]);
});

test('a footprint starts ⌊(w−1)/2⌋, ⌊(h−1)/2⌋ before the pointed cell, and turns with its facing', () => {
  const battle = dayOn('. . . .\n. . . .\n. . . .\n. . . .');
  const drawn = (kind, facing) => drawCells(battle, footprintOf(plotAt(kind, at(1, 1), facing)));
  expect(drawn('house', 0)).toEqual(['. . . .', '. o o .', '. o o .', '. . . .']);
  expect(drawn('storehouse', 0)).toEqual(['. . . .', 'o o o .', 'o o o .', '. . . .']);
  expect(drawn('storehouse', 1)).toEqual(['. o o .', '. o o .', '. o o .', '. . . .']);
  expect(drawn('storehouse', 2)).toEqual(drawn('storehouse', 0));
});

describe('refusals', () => {
  const ISLAND = `
    . . . .  .  .  . . . . . .
    . K . .  T  ~  . . . . . .
    . . . .  >  1. . . . . . .
    . . k .  .  .  . . . . . L
    c . . .  1. .  . . . . . .
    . . . .  .  .  . . . . . .
    . . . 3. 3. .  . . . . . .`;

  test.each([
    ['outOfBounds', build('house', 11, 0)],
    ['water', build('wall', 5, 1)],
    ['occupied', build('wall', 2, 2)],
    ['occupied', build('wall', 4, 1)],
    ['occupied', build('wall', 0, 4)],
    ['tooSteep', build('wall', 4, 2)],
    ['uneven', build('house', 4, 4)],
    ['nearLanding', build('wall', 9, 1)],
    ['unreachable', build('wall', 3, 6)],
    [undefined, build('wall', 8, 1)],
    [undefined, build('tower', 4, 4)],
    // Where several apply, the first in the list is given.
    ['water', build('house', 4, 1)],
    ['occupied', build('house', 3, 1)],
    ['tooSteep', build('house', 4, 2)],
  ])('%s: %j', (reason, command) => expect(refusalOf(dayOn(ISLAND), command)).toBe(reason));

  test('too dear comes last', () => {
    const battle = dayOn(ISLAND, { stock: { wood: 1, stone: 0 } });
    expect(
      [build('wall', 8, 1), build('wall', 3, 6)].map((command) => refusalOf(battle, command)),
    ).toEqual(['tooDear', 'unreachable']);
  });

  test('nothing is built or sold at night, nor anything that the map withholds', () => {
    const night = nightOn(YARD);
    expect(refusalOf(night, build('wall', 5, 1))).toBe('dayOnly');
    expect(refusalOf(night, { type: 'sell', building: night.buildings[0].id })).toBe('dayOnly');
    expect(refusalOf(dayOn(YARD, { buildable: ['wall'] }), build('tower', 5, 1))).toBe(
      'notAllowed',
    );
  });
});

test('a site holds its cells and its cost at once, and clears whoever stood there', () => {
  const battle = dayOn(YARD);
  order(battle, build('house', 0, 3));
  expect(battle.stock).toEqual({ wood: 80, stone: 96 });
  expect(refusalOf(battle, build('wall', 1, 4))).toBe('occupied');
  for (const friend of [...battle.heroes, ...battle.workers])
    expect(cellAt(battle.board, friend).building).toBeNull();
});

test('a house brings two workers when it is built, and they go if it is sold', () => {
  const battle = dayOn(YARD);
  order(battle, build('house', 4, 1));
  const house = battle.buildings.at(-1);
  expect(battle.workers).toHaveLength(1);
  runUntil(battle, () => house.built);
  expect(battle.workers).toHaveLength(3);
  order(battle, { type: 'sell', building: house.id });
  expect(battle.workers).toHaveLength(1);
});

test('a wall is laid round a corner, joins what stands, and stops when the wood runs out', () => {
  const battle = dayOn(YARD, { stock: { wood: 14, stone: 0 } });
  order(battle, build('gate', 5, 0));
  order(battle, { type: 'buildLine', kind: 'wall', from: at(4, 0), to: at(8, 2) });
  expect(
    drawCells(
      battle,
      battle.buildings.filter(({ kind }) => kind === 'wall'),
    ).slice(0, 3),
  ).toEqual(['. . . . o . o o o . . .', '. . . . . . . . o . . .', '. . . . . . . . . . . .']);
  expect(battle.stock.wood).toBe(0);
});

describe('refunds', () => {
  function withTower() {
    const battle = dayOn(YARD);
    order(battle, build('tower', 4, 3));
    const tower = battle.buildings.at(-1);
    return { battle, tower, give: (type) => order(battle, { type, building: tower.id }) };
  }

  test('a cancelled site is refunded in full, once', () => {
    const { battle, tower, give } = withTower();
    runUntil(battle, () => tower.works.points > 100);
    give('cancel');
    expect(battle.stock).toEqual({ wood: 100, stone: 100 });
    expect(refusalOf(battle, { type: 'cancel', building: tower.id })).toBe('gone');
    expect(refusalOf(battle, build('tower', 4, 3))).toBeUndefined();
  });

  test('a sale gives half the cost, less the damage', () => {
    const { battle, tower, give } = withTower();
    runUntil(battle, () => tower.built);
    tower.health = 4;
    give('sell');
    expect(battle.stock).toEqual({ wood: 100 - 18 + 6, stone: 100 - 6 + 2 });
  });

  test('an upgrade can be cancelled, or finished once', () => {
    const { battle, tower, give } = withTower();
    runUntil(battle, () => tower.built);
    const stock = { ...battle.stock };
    give('upgrade');
    give('cancel');
    expect([battle.stock, battle.buildings.includes(tower)]).toEqual([stock, true]);
    give('upgrade');
    runUntil(battle, () => tower.tier === 1);
    expect(tower.health).toBe(BUILDINGS.tower.tiers[1].health);
    expect(refusalOf(battle, { type: 'upgrade', building: tower.id })).toBe('notAllowed');
  });

  test('an upgrade mends no damage', () => {
    const { battle, tower, give } = withTower();
    runUntil(battle, () => tower.built);
    give('upgrade');
    runUntil(battle, () => tower.works.points > 0);
    tower.health -= 2;
    runUntil(battle, () => tower.tier === 1);
    expect(tower.health).toBe(BUILDINGS.tower.tiers[1].health - 2);
  });

  test('the keep cannot be sold', () => {
    const battle = dayOn(YARD);
    expect(refusalOf(battle, { type: 'sell', building: battle.buildings[0].id })).toBe(
      'notAllowed',
    );
  });
});

describe('range rings', () => {
  const ring = (drawing) => {
    const battle = dayOn(drawing);
    return drawCells(
      battle,
      coverageOf(battle.board, battle.buildings[0], buildingStats(battle, battle.buildings[0])),
    );
  };

  test('a tower gains a cell for each level, up to two', () => {
    expect(ring('A . . . . . . . .')).toEqual(['. o o o o . . . .']);
    expect(ring('1A . . . . . . . .')).toEqual(['. o o o o o . . .']);
    expect(ring('4A . . . . . . . .')).toEqual(['. o o o o o o . .']);
  });

  test('a hill casts a shadow in it', () => {
    expect(ring('A . 3. . . .')).toEqual(['. o o . . .']);
  });

  test('a catapult has a hole in the middle, and a ballista only a line', () => {
    expect(ring('U . . . . . . . . .\n. . . . . . . . . .')[0]).toBe('. . . . o o o o . .');
    expect(ring('. B . . # . 2. .\n. . . . . . . .')).toEqual([
      '. . . o o o . .',
      '. . . . . . . .',
    ]);
  });
});

describe('walls are a choice', () => {
  const routeOn = (drawing, kind) => {
    const battle = dayOn(drawing, { waves: [[{ kind, landing: 0, round: 1 }]] });
    return pathsTonight(battle)[0].cells.some((cell) =>
      battle.buildings.some((b) => b.kind === 'wall' && b.x === cell.x && b.y === cell.y),
    );
  };
  const FENCE = `
    . . . . # . . .
    . K . . # . . L
    . . . . # . . .
    . . . . # . . .
    . . . . . . . .`;

  test('a shambler goes round what a brute breaks and a climber climbs', () => {
    expect(['shambler', 'brute', 'climber'].map((kind) => routeOn(FENCE, kind))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('a closed ring gets breached', () => {
    expect(routeOn(FENCE.replace(/\n[^\n]*$/, ''), 'shambler')).toBe(true);
  });
});
