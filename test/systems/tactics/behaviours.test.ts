import { describe, expect, test } from 'vitest';
import { hasEnded, startMachine, tickMachine } from '../../../src/systems/core/stateMachine';
import { construct } from '../../../src/systems/tactics/behaviours/construct';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { DEPOSITS } from '../../../src/systems/tactics/content/resources';
import { StuckWatch } from '../../../tools/sim/StuckWatch';
import { at, build, dayOn, order, run, runUntil } from './boards';

const NO_STOCK = { stock: { wood: 0, stone: 0 } };
const work = (unit, target) => ({ type: 'work', unit: unit.id, target: target.id });

/** Each thing that a unit is seen to do, in order. */
function diaryOf(battle, unit, isDone) {
  const diary = [];
  runUntil(battle, () => {
    if (diary.at(-1) !== unit.activity) diary.push(unit.activity);
    return isDone();
  });
  return diary;
}

test('a machine takes guarded transitions with their actions, and acts once a tick', () => {
  const log = [];
  const kettle = {
    start: 'heating',
    states: {
      heating: {
        action: (_world, memory) => log.push(++memory.heat),
        transitions: [
          {
            to: 'off',
            when: (world, { heat }) => heat === world.boiling,
            action: () => log.push('click'),
          },
        ],
      },
      off: {},
    },
  };
  const boil = startMachine(kettle, { heat: 0 });
  while (!hasEnded(kettle, boil)) tickMachine(kettle, boil, { boiling: 2 });
  expect(log).toEqual([1, 2, 'click']);
});

test('a behaviour needs nothing of the world but a listener', () => {
  let points = 0;
  const listener = {
    nearest: () => ({ id: 7, cost: 0 }),
    building: () => ({ id: 7, hasWorks: points < 5 }),
    addBuildPoint: () => points++,
    planPath: () => true,
    ahead: () => undefined,
    isStepping: () => false,
    isBeside: () => true,
    show: () => undefined,
    swingAt: () => undefined,
  };
  const job = startMachine(construct.machine, construct.obey(listener, 7).memory);
  for (let tick = 0; tick < 20; tick++) tickMachine(construct.machine, job, listener);
  expect([points, hasEnded(construct.machine, job)]).toEqual([5, true]);
});

describe('gather', () => {
  const WOOD = `
    . . . . . . . .
    . K . p . . . T
    . . . . . . . .`;

  test('with no orders: to the tree, chop, to the store, hand over, again', () => {
    const battle = dayOn(WOOD, NO_STOCK);
    const [worker] = battle.workers;
    const diary = diaryOf(battle, worker, () => battle.stock.wood === 6);
    expect(diary.slice(0, 7)).toEqual([
      'waiting',
      'toTree',
      'chopping',
      'hauling',
      'toTree',
      'chopping',
      'hauling',
    ]);
  });

  test('the stock rises on hand-over only', () => {
    const battle = dayOn(WOOD, NO_STOCK);
    const [worker] = battle.workers;
    runUntil(battle, () => battle.stock.wood > 0);
    expect([battle.stock.wood, worker.pack.amount, worker.x]).toEqual([3, 0, 3]);
  });

  test('it hands over at the nearest store', () => {
    const battle = dayOn(
      '. . . . . . . . . p T\n. K . . . . O . . . .\n. . . . . . . . . . .',
      NO_STOCK,
    );
    runUntil(battle, () => battle.stock.wood > 0);
    expect(battle.workers[0].x).toBe(8);
  });

  test('a spent tree frees its cell, and the worker says why it is idle', () => {
    const battle = dayOn(WOOD, NO_STOCK);
    runUntil(battle, () => battle.workers[0].activity === 'nothingToGather');
    expect([battle.stock.wood, battle.deposits, battle.board.cells[15].passage]).toEqual([
      DEPOSITS.tree.amount,
      [],
      'all',
    ]);
  });

  test('trees are reserved, one worker each', () => {
    const battle = dayOn('. . . p . T\n. K . p . .\n. . . p . T');
    run(battle, 30);
    expect(battle.workers.map(({ activity }) => activity).sort()).toEqual([
      'allTaken',
      'toTree',
      'toTree',
    ]);
  });

  test('the split moves gatherers between wood and stone', () => {
    const battle = dayOn('. . . p R . T\n. K . p . . T\n. . . p . . T\n. . . p R . T');
    const atRocks = () =>
      battle.workers.filter(
        ({ job }) => battle.deposits.find(({ id }) => id === job.claim)?.kind === 'rock',
      ).length;
    run(battle, 30);
    expect(atRocks()).toBe(1);
    order(battle, { type: 'split', stonePercent: 75 });
    runUntil(battle, () => atRocks() === 3, 900);
    order(battle, { type: 'split', stonePercent: 0 });
    runUntil(battle, () => atRocks() === 0, 1200);
  });

  test('a worker obeys an order, and is not called away from it', () => {
    const battle = dayOn('. . . p T . . R\n. K . . . . . .\n. . . . . . . .');
    const [worker] = battle.workers;
    order(battle, work(worker, battle.deposits[1]));
    order(battle, build('wall', 4, 2));
    expect(diaryOf(battle, worker, () => battle.stock.stone === 103)).toEqual([
      'waiting',
      'toRock',
      'quarrying',
      'hauling',
      'toRock',
    ]);
    expect(refusalOf(battle, work(worker, battle.buildings[0]))).toBe('noSuchJob');
  });

  test('when its store is sold on the way, it takes the load to another', () => {
    const battle = dayOn(
      '. . . . . . . . . . p T\n. K . . . . O . . . . .\n. . . . . . . . . . . .',
      NO_STOCK,
    );
    runUntil(battle, () => battle.workers[0].activity === 'hauling');
    order(battle, { type: 'sell', building: battle.buildings[1].id });
    runUntil(battle, () => battle.stock.wood === 3, 400);
    expect(battle.workers[0].x).toBe(3);
  });
});

describe('construct and repair', () => {
  const ticksToBuild = (drawing) => {
    const battle = dayOn(drawing);
    order(battle, build('house', 4, 1));
    const house = battle.buildings.at(-1);
    runUntil(battle, () => house.works.points > 0);
    return runUntil(battle, () => house.built);
  };

  test('a builder adds a point a tick, and more builders are faster', () => {
    expect(ticksToBuild('. . . . . .\n. K . p . .\n. . . . . .')).toBe(599);
    expect(ticksToBuild('. . . . . .\n. K . p . .\n. . . p . .')).toBe(299);
  });

  test('a gatherer leaves its tree for a site, and then takes its default behaviour again', () => {
    const battle = dayOn('. . . p T\n. K . . .\n. . . . .\n. . . . .');
    const [worker] = battle.workers;
    runUntil(battle, () => worker.activity === 'chopping');
    order(battle, build('tower', 4, 3));
    const diary = diaryOf(battle, worker, () => battle.stock.wood > 82);
    expect(diary.slice(0, 5)).toEqual(['chopping', 'toSite', 'building', 'toTree', 'chopping']);
  });

  test('far from home, a gatherer brings its load in before it answers a site there', () => {
    const strip = '. '.repeat(16);
    const battle = dayOn(`. . . ${strip} p T\n. K . ${strip} . .\n. . . ${strip} . .`);
    const [worker] = battle.workers;
    runUntil(battle, () => worker.activity === 'chopping');
    order(battle, build('tower', 4, 2));
    const diary = diaryOf(battle, worker, () => worker.activity === 'building');
    expect(diary.slice(0, 2)).toEqual(['chopping', 'hauling']);
    expect(battle.tally.gathered).toBe(3);
  });

  test('a builder whose site is cancelled finds other work', () => {
    const battle = dayOn('. . . p . . T\n. K . . . . .\n. . . . . . .');
    order(battle, build('tower', 4, 2));
    runUntil(battle, () => battle.workers[0].activity === 'building');
    order(battle, { type: 'cancel', building: battle.buildings.at(-1).id });
    expect(runUntil(battle, () => battle.workers[0].activity === 'toTree')).toBeLessThan(5);
  });

  test('damage is repaired with no orders', () => {
    const battle = dayOn('. . . p . #\n. K . . . .\n. . . . . .');
    const wall = battle.buildings.find(({ kind }) => kind === 'wall');
    wall.health = 2;
    expect(diaryOf(battle, battle.workers[0], () => wall.health === 6)).toEqual([
      'waiting',
      'toRepair',
      'repairing',
    ]);
  });
});

describe('walls that close', () => {
  test('a worker hops out of a ring that closes round it', () => {
    const battle = dayOn('. . . . . # T\n. K . . . p #\n. . . . . # .');
    order(battle, build('wall', 4, 1));
    expect(battle.workers[0].x).toBeLessThan(5);
  });

  test('one that is shut far out says so, and goes back to work when the wall is sold', () => {
    const battle = dayOn(
      '. . . . ~ ~ ~ ~ ~ ~ ~ ~\n. K . . . . . . . . p T\n. . . . ~ ~ ~ ~ ~ ~ ~ ~',
    );
    const [worker] = battle.workers;
    order(battle, build('wall', 4, 1));
    runUntil(battle, () => battle.buildings[1].built && worker.activity === 'noStore');
    order(battle, { type: 'sell', building: battle.buildings[1].id });
    runUntil(battle, () => worker.activity === 'toTree', 30);
  });
});

test('a hero sheathes, fetches a crate and brings it to the keep', () => {
  const battle = dayOn('. . . . . . .\n. K . k . . c\n. . . . . . .', NO_STOCK);
  const [knight] = battle.heroes;
  knight.drawn = true;
  order(battle, work(knight, battle.salvage[0]));
  expect(diaryOf(battle, knight, () => battle.stock.wood > 0)).toEqual([
    'waiting',
    'toSalvage',
    'hauling',
  ]);
  expect([battle.stock, knight.carrying, knight]).toMatchObject([
    { wood: 8, stone: 4 },
    [],
    at(3, 1),
  ]);
});

test('a worker with a full pack and no way to a store still makes repairs', () => {
  const battle = dayOn('. . . ~ ~ ~ ~\n. K . # . p .\n. . . ~ ~ ~ ~');
  battle.workers[0].pack = { resource: 'wood', amount: 3 };
  battle.buildings[1].health = 5;
  runUntil(battle, () => battle.buildings[1].health === 6, 600);
});

test('the watch for stuck workers notices one that is frozen', () => {
  const battle = dayOn('. . . p . T\n. K . . . .\n. . . . . .');
  const watch = new StuckWatch();
  for (; battle.ticks <= 600; battle.ticks++) watch.look(battle);
  expect([...watch.stuck]).toEqual([battle.workers[0].id]);
});

test('a far worker does not set out for a site that a near one will have finished', () => {
  const battle = dayOn(`
    . . . . p . . . . . . . . . . . . p T
    . K . . . . . . . . . . . . . . . . .
    . . . k . . . . . . . . . . . . . . L`);
  order(battle, build('wall', 5, 0));
  run(battle, 40);
  expect(battle.workers.map(({ job }) => job.behaviour)).toEqual(['construct', 'gather']);
});

test('a near worker does not finish a site under the nose of one sent there from afar', () => {
  const battle = dayOn(`
    . . . . p T . . . . . . . . . . . . . . . . p .
    . K . . . . . . . . . . . . . . . . . . . . . .
    . . . k . . . . . . . . . . . . . . . . . . . L`);
  const [, far] = battle.workers;
  order(battle, build('wall', 6, 2));
  const site = battle.buildings.at(-1);
  order(battle, { type: 'work', unit: far.id, target: site.id });
  runUntil(battle, () => far.activity === 'building' || site.built);
  expect(site.built).toBe(false);
});
