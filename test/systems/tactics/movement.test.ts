import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { positionOf } from '../../../src/systems/tactics/movement/body';
import { liftLimit, loadFor, speedOf } from '../../../src/systems/tactics/movement/load';
import { reachableCells, routeThrough } from '../../../src/systems/tactics/movement/paths';
import { withCells } from '../../../src/systems/tactics/terrain/board';
import { act, at, dayOn, drawCells, move, nightOn, order, run, runUntil, stance } from './boards';

const costOn = (drawing, x, y) => {
  const battle = dayOn(drawing);
  return routeThrough(battle, battle.heroes[0], [at(x, y)])?.cost;
};

test('a route by day follows every change to what is in the way', () => {
  const battle = dayOn('k . .\n. . .');
  const cost = () => routeThrough(battle, battle.heroes[0], [at(2, 0)])?.cost;
  expect(cost()).toBe(4);
  battle.enemies.push(at(1, 0));
  expect(cost()).toBe(8);
  battle.enemies[0].y = 1;
  expect(cost()).toBe(4);
  battle.board = withCells(battle.board, [at(1, 0)], { passage: 'none' });
  expect(cost()).toBeUndefined();
});

describe('costs, in half-cells', () => {
  test.each([
    ['a straight step', 'k .', 1, 0, 2],
    ['a diagonal', 'k .\n. .', 1, 1, 3],
    ['a step onto rough ground', 'k %', 1, 0, 4],
    ['a diagonal onto rough ground', 'k %\n% %', 1, 1, 6],
    ['a level up', 'k 1.', 1, 0, 4],
    ['a level down', '1k .', 1, 0, 2],
    ['up a ramp', 'k > 1.', 2, 0, 4],
    ['up two ramps', 'k > 1> 2.', 3, 0, 6],
    ['no diagonal past a tree', 'k T\n. .', 1, 1, 4],
    ['no diagonal past a different level', 'k 1.\n. .', 1, 1, 4],
    ['through a gate', 'k G .', 2, 0, 4],
    ['up a cliff', 'k 2.', 1, 0, undefined],
    ['down a cliff', '2k .', 1, 0, undefined],
    ['over water', 'k ~ .', 2, 0, undefined],
    ['through a wall', 'k # .', 2, 0, undefined],
  ])('%s', (_name, drawing, x, y, cost) => expect(costOn(drawing, x, y)).toBe(cost));

  /** The rules written out again, as plainly as can be, over signs and levels. */
  function plainDijkstra(rows, goal) {
    const cell = (x, y) =>
      rows[y]?.[x] && !'T~'.includes(rows[y][x].sign) ? rows[y][x] : undefined;
    const rising = { '>': [1, 0], v: [0, 1], '<': [-1, 0], '^': [0, -1] };
    const edge = ({ level, sign }, dx, dy) =>
      rising[sign] ? level + 0.5 + (rising[sign][0] * dx + rising[sign][1] * dy) / 2 : level;
    const stepCost = (x, y, dx, dy) => {
      const [from, to] = [cell(x, y), cell(x + dx, y + dy)];
      if (!to) return Infinity;
      const rough = to.sign === '%' ? 2 : 1;
      if (dx && dy) {
        const square = [from, to, cell(x + dx, y), cell(x, y + dy)];
        return square.every((c) => c && c.level === from.level && !rising[c.sign])
          ? 3 * rough
          : Infinity;
      }
      const rise = edge(to, -dx, -dy) - edge(from, dx, dy);
      return Math.abs(rise) > 1 ? Infinity : 2 * rough + (rise > 0 ? 2 : 0);
    };
    const open = [{ x: 0, y: 0, cost: 0 }];
    const done = new Set();
    while (open.length > 0) {
      const { x, y, cost } = open.sort((a, b) => b.cost - a.cost).pop();
      if (x === goal.x && y === goal.y) return cost;
      if (done.has(`${x},${y}`)) continue;
      done.add(`${x},${y}`);
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const step = dx || dy ? stepCost(x, y, dx, dy) : Infinity;
          if (step < Infinity) open.push({ x: x + dx, y: y + dy, cost: cost + step });
        }
      }
    }
    return undefined;
  }

  test('a path costs what a plain Dijkstra finds', () => {
    const cell = fc.record({
      level: fc.constantFrom(0, 0, 0, 0, 0, 1, 1, 2),
      sign: fc.constantFrom(...'............%%T~>v<^'),
    });
    const rows = fc.array(fc.array(cell, { minLength: 8, maxLength: 8 }), {
      minLength: 8,
      maxLength: 8,
    });
    let reached = 0;
    fc.assert(
      fc.property(rows, fc.nat(7), fc.nat(7), (rows, x, y) => {
        rows[0][0] = { level: 0, sign: 'k' };
        const cost = costOn(
          rows.map((row) => row.map(({ level, sign }) => `${level}${sign}`).join(' ')).join('\n'),
          x,
          y,
        );
        expect(cost).toBe(plainDijkstra(rows, { x, y }));
        if (cost) reached++;
      }),
      { numRuns: 400 },
    );
    expect(reached).toBeGreaterThan(150);
  });
});

describe('click to move', () => {
  const FIELD = `
    . . . . .
    . . . . .
    . . k . .
    . . . . .
    . . . . .`;

  test('it turns the short way at 5° a tick, and only then walks', () => {
    const battle = dayOn(FIELD);
    const [knight] = battle.heroes;
    order(battle, move(knight, at(2, 0)));
    const facings = Array.from({ length: 27 }, () => (run(battle, 1), knight.facing));
    expect(facings).toEqual(Array.from({ length: 27 }, (_, tick) => (400 - tick * 5) % 360));
    expect([knight.facing, positionOf(knight)]).toEqual([270, at(2, 2)]);
    run(battle, 2);
    expect(positionOf(knight).y).toBeLessThan(2);
    run(battle, 100);
    expect(positionOf(knight)).toEqual(at(2, 0));
  });

  function ticksStandingOnTheWay(drawing, goal) {
    const battle = dayOn(drawing);
    const [knight] = battle.heroes;
    order(battle, move(knight, goal));
    runUntil(battle, () => knight.step);
    let standing = 0;
    runUntil(battle, () => {
      if (!knight.step && knight.path.length > 0) standing++;
      return !knight.step && knight.path.length === 0;
    });
    return standing;
  }

  test('a 45° bend is taken without stopping, and a right angle is not', () => {
    expect(ticksStandingOnTheWay('k . . . .\nT T . . .\nT T . . .', at(4, 2))).toBe(0);
    expect(ticksStandingOnTheWay('k . .\nT T .\nT T .', at(2, 2))).toBe(18);
  });

  test('a queued order is added to the waypoints, and a plain one replaces them', () => {
    const battle = dayOn(FIELD);
    const [knight] = battle.heroes;
    order(battle, move(knight, at(4, 2)));
    order(battle, { ...move(knight, at(4, 4)), queue: true });
    order(battle, { ...move(knight, at(0, 4)), queue: true });
    const visited = new Set();
    runUntil(battle, () => (visited.add(`${knight.x},${knight.y}`), knight.waypoints.length === 0));
    expect([...visited]).toEqual(['2,2', '3,2', '4,2', '4,3', '4,4', '3,4', '2,4', '1,4', '0,4']);

    order(battle, move(knight, at(0, 0), at(4, 0)));
    run(battle, 45);
    order(battle, move(knight, at(1, 4)));
    expect(knight.waypoints).toEqual([at(1, 4)]);
    run(battle, 200);
    expect(positionOf(knight)).toEqual(at(1, 4));
  });

  test('a walker finds another way when a site closes its path', () => {
    const battle = dayOn('k . . . . . . .\n. . . . . . . .\n. . . . . . K .\n. . . . . . . .');
    const [knight] = battle.heroes;
    order(battle, move(knight, at(4, 0)));
    run(battle, 12);
    order(battle, { type: 'build', kind: 'wall', at: at(3, 0), facing: 0 });
    runUntil(
      battle,
      () => (expect([knight.x, knight.y]).not.toEqual([3, 0]), knight.waypoints.length === 0),
    );
    expect(positionOf(knight)).toEqual(at(4, 0));
  });

  test('attacking by day is a practice swing, and only when drawn', () => {
    const battle = dayOn(FIELD);
    const [knight] = battle.heroes;
    expect(refusalOf(battle, act(knight, 'sword', knight))).toBe('needsDrawn');
    order(battle, stance(knight, true));
    expect(knight.pose.name).toBe('draw');
    order(battle, act(knight, 'sword', knight));
    expect(knight.pose.name).toBe('sword');
    order(battle, stance(knight, false));
    expect([knight.drawn, knight.pose.name]).toEqual([false, 'sheathe']);
  });
});

describe('speed and load', () => {
  test.each([
    [8, 26, 53, 80],
    [10, 33, 66, 100],
    [12, 43, 86, 130],
    [14, 58, 116, 175],
    [16, 76, 153, 230],
    [18, 100, 200, 300],
  ])('Strength %i', (strength, light, medium, heavy) => {
    const loads = [light, light + 1, medium, medium + 1, heavy, heavy + 1].map((pounds) =>
      loadFor(strength, pounds),
    );
    expect(loads).toEqual(['light', 'medium', 'medium', 'heavy', 'heavy', 'staggering']);
    expect(liftLimit(strength)).toBe(heavy * 2);
  });

  test('a staggering hero can take one step, however dear, and no more', () => {
    const battle = nightOn('k 1% 1. L');
    const [knight] = battle.heroes;
    knight.carrying = ['chest', 'chest'];
    expect(reachableCells(battle, knight)).toEqual([at(1, 0)]);
    expect(refusalOf(battle, move(knight, at(2, 0)))).toBe('tooFar');
    order(battle, move(knight, at(1, 0)));
    expect(knight).toMatchObject(at(1, 0));
  });

  test('speed is 6, 4, 3 and 1 by load, and 2 more when sheathed', () => {
    const battle = dayOn('k');
    const [knight] = battle.heroes;
    const loads = [[], ['crate'], ['chest'], ['chest', 'chest']];
    expect(loads.map((carrying) => speedOf(battle, { ...knight, carrying, drawn: true }))).toEqual([
      6, 4, 3, 1,
    ]);
    expect(loads.map((carrying) => speedOf(battle, { ...knight, carrying, drawn: false }))).toEqual(
      [8, 6, 5, 3],
    );
  });

  const YARD = `
    k . . . . . . . . . . .
    c . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . K .
    . . . . . . . . . . . .`;

  test('the budget counts diagonals 1, 2, 1, 2', () => {
    const battle = nightOn(YARD);
    expect(drawCells(battle, reachableCells(battle, battle.heroes[0]))).toEqual([
      '. o o o o o o . . . . .',
      'o o o o o o o . . . . .',
      'o o o o o o . . . . . .',
      'o o o o o o . . . . . .',
      'o o o o o . . . . . . .',
      'o o o o . . . . . . . .',
      'o o . . . . . . . . . .',
    ]);
    expect(refusalOf(battle, move(battle.heroes[0], at(5, 4)))).toBe('tooFar');
    expect(refusalOf(battle, move(battle.heroes[0], at(4, 0), at(4, 3)))).toBe('tooFar');
  });

  test('lifting a crate takes the action and shrinks the budget; dropping it is free', () => {
    const battle = nightOn(YARD);
    const [knight] = battle.heroes;
    const furthest = () => Math.max(...reachableCells(battle, knight).map(({ x }) => x));
    const lift = { type: 'lift', hero: knight.id, salvage: battle.salvage[0].id };
    expect(refusalOf(battle, lift)).toBe('needsSheathed');
    order(battle, stance(knight, false));
    expect(furthest()).toBe(8);
    order(battle, lift);
    expect([furthest(), knight.spent.action]).toEqual([6, true]);
    order(battle, { type: 'drop', hero: knight.id });
    expect(furthest()).toBe(8);
  });

  test('more than twice the heavy limit cannot be lifted', () => {
    const battle = dayOn('C r C');
    const [ranger] = battle.heroes;
    const lift = () => ({ type: 'lift', hero: ranger.id, salvage: battle.salvage[0].id });
    order(battle, lift());
    expect(refusalOf(battle, lift())).toBe('tooHeavy');
  });

  test('allies can be passed, enemies cannot, nobody stops on another, and there is one move', () => {
    const battle = nightOn(`
      k r . z . . . .
      ~ ~ ~ ~ ~ . K .
      ~ ~ ~ ~ ~ . . .`);
    const [knight] = battle.heroes;
    expect(reachableCells(battle, knight)).toEqual([at(2, 0)]);
    expect([1, 3, 4].map((x) => refusalOf(battle, move(knight, at(x, 0))))).toEqual([
      'cellTaken',
      'noPath',
      'noPath',
    ]);
    order(battle, move(knight, at(2, 0)));
    expect(refusalOf(battle, move(knight, at(0, 0)))).toBe('alreadyMoved');
  });

  test('a laden hero walks slower by day', () => {
    const ticksToCross = (carrying) => {
      const battle = dayOn('k . . . . .');
      const [knight] = battle.heroes;
      Object.assign(knight, { carrying, facing: 0 });
      order(battle, move(knight, at(5, 0)));
      return runUntil(battle, () => knight.waypoints.length === 0);
    };
    expect(ticksToCross(['crate']) / ticksToCross([])).toBeCloseTo(8 / 6, 1);
  });
});
