import { expect, test } from 'vitest';
import { canWorkersReach } from '../../../src/systems/tactics/building/access';
import { judgeBuild } from '../../../src/systems/tactics/commands/buildCommands';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { describeThing } from '../../../src/ui/tactics/describeThing';
import { at, build, dayOn, order, runUntil } from './boards';

test('a site is refused in a pocket that touches the keep but holds no worker', () => {
  const POCKET = `
    . . . . . . . .
    . K . . . . p .
    . . . . . . . .
    # . . # . . . .
    # . . # . . . .
    # # # # . . k .`;
  expect(refusalOf(dayOn(POCKET), build('tower', 1, 4))).toBe('unreachable');
  expect(refusalOf(dayOn(POCKET.replace('# . . #', '# . p #')), build('tower', 1, 4))).toBe(
    undefined,
  );
});

test('a site is allowed when its only worker has to hop out of the way', () => {
  const battle = dayOn('. . . . . .\n. K . . p .\n. . . . . k');
  order(battle, build('tower', 4, 1));
  runUntil(battle, () => battle.buildings.at(-1).built);
  expect(battle.tally.built).toBe(1);
});

test('a worker is not left in a nook against the keep', () => {
  const battle = dayOn(`
    . . . . . .
    . K . . . .
    . . . . . .
    # p # . . .
    # . # . . k
    . . . . . .`);
  order(battle, build('wall', 1, 4));
  expect(battle.workers[0]).not.toMatchObject(at(1, 3));
  runUntil(battle, () => battle.buildings.at(-1).built);
});

test('a line does not wall in its own first pieces', () => {
  const battle = dayOn(`
    . . . . . ~ ~ ~
    . K . p . . . .
    . . . k . ~ ~ ~`);
  const line = { type: 'buildLine', kind: 'wall', from: at(7, 1), to: at(5, 1) };
  expect(judgeBuild(battle, line).map(({ refusal }) => refusal)).toEqual([
    'unreachable',
    'unreachable',
    undefined,
  ]);
});

test('a site that is walled in later says so, until a way is opened', () => {
  const battle = dayOn(`
    . . . . . .
    . K . . p .
    . . . . . .
    . . . . . .
    . . . . . k`);
  order(battle, build('tower', 1, 3));
  const tower = battle.buildings.at(-1);
  const card = () => describeThing(battle, tower).detail;
  expect(card()).toBe('0% built. Workers come by themselves.');
  for (const [x, y] of [
    [0, 3],
    [0, 4],
    [1, 4],
    [2, 4],
    [2, 3],
  ])
    order(battle, build('wall', x, y));
  expect(card()).toBe('0% built. No worker can reach it: open a way, or cancel the work.');
  order(battle, { type: 'cancel', building: battle.buildings.at(-1).id });
  expect(canWorkersReach(battle, tower)).toBe(true);
  runUntil(battle, () => tower.built);
});
