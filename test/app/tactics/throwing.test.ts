import { expect, test } from 'vitest';
import { NO_THROWABLES } from '../../../src/systems/tactics/loadout';
import { sitAt } from './parts';

const FIELD = `
  . . . . . . . . .
  . K . . k . . b L
  . . . . . . . . .`;

function sitWith(loadout) {
  const seat = sitAt(FIELD, { night: true });
  seat.parts.battle.heroes[0].throwables = { ...NO_THROWABLES, ...loadout };
  return seat;
}

test('T takes up each kind that is packed, and then puts it away', () => {
  const { parts, key } = sitWith({ firepot: 1, tonic: 2 });
  const held = [1, 2, 3].map(() => key('KeyT') && parts.orders.aiming);
  expect(held).toEqual(['firepot', 'tonic', undefined]);
});

test('T says so when nothing is packed', () => {
  const { parts, key } = sitWith({});
  key('KeyT');
  expect(parts.controller.refusal.reason).toBe('nothingToThrow');
});

test('a throw does what its preview showed, and undo puts it back in the pack', () => {
  const { parts, key, hover, tap, wait } = sitWith({ firepot: 1 });
  const stateOf = ({ heroes, enemies }) => [heroes[0].throwables.firepot, enemies[0].health];
  key('KeyT');
  hover(7, 1);
  expect(stateOf(parts.orders.plan.after)).toEqual([0, 9]);
  tap(7, 1);
  wait(90);
  expect(stateOf(parts.battle)).toEqual([0, 9]);
  key('KeyZ');
  expect(stateOf(parts.battle)).toEqual([1, 12]);
});
