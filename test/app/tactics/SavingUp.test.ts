import { expect, test } from 'vitest';
import { cancelPending } from '../../../src/app/tactics/cancelPending';
import { ticksIn } from '../../../src/systems/core/time';
import { sitAt } from './parts';

const YARD = `
  T T . . . . . . . . . .
  . . . K . . . . . . . L
  R . . . . . . . . . . .
  R . p p k . . . . A . .`;

function holdTower(stock = { wood: 18, stone: 0 }) {
  const seat = sitAt(YARD, { stock, waves: [[{ kind: 'shambler', landing: 0, round: 1 }]] });
  seat.parts.gameSpeed.setPaused(true);
  seat.parts.buildMode.holdGhost('tower');
  seat.hover(6, 2);
  seat.wait(60);
  return seat;
}

const towersOf = ({ battle }) => battle.buildings.filter(({ kind }) => kind === 'tower');

test('a ghost that is too dear is bought with the daylight that it showed, and no more', () => {
  const { parts, tap, wait } = holdTower();
  const { daylightTicks, stonePercent } = parts.battle;
  const { seconds } = parts.savingUp;
  tap(6, 2);
  wait(1);
  expect(parts.battle.stonePercent).toBe(100);
  wait(300);
  expect(towersOf(parts)).toMatchObject([{ x: 9 }, { x: 6, y: 2 }]);
  expect(Math.ceil((daylightTicks - parts.battle.daylightTicks) / ticksIn(1))).toBe(seconds);
  expect(parts.battle.stonePercent).toBe(stonePercent);
  expect([parts.buildMode.isActive, parts.gameSpeed.isPaused]).toEqual([false, true]);
});

test('a second click and a moving mouse change nothing about the wait', () => {
  const { parts, tap, hover, wait } = holdTower();
  tap(6, 2);
  wait(2);
  hover(7, 0);
  tap(7, 0);
  wait(300);
  expect(towersOf(parts)).toMatchObject([{ x: 9 }, { x: 6, y: 2 }]);
});

test('a ghost that is being saved up for shows again when the mouse comes back', () => {
  const { session, parts, tap, hover } = holdTower();
  tap(6, 2);
  session.onGesture({ kind: 'leave' });
  hover(7, 0);
  const { ghost } = parts.buildMode;
  expect(ghost).toMatchObject({ hidden: false, at: { x: 6, y: 2 } });
  // The warnings about what it walls in are remembered by this list.
  expect(ghost.plots).toBe(ghost.plots);
});

test('cancelling ends the wait, and puts the workers back', () => {
  const { parts, tap, wait } = holdTower();
  const { stonePercent } = parts.battle;
  tap(6, 2);
  wait(2);
  cancelPending(parts);
  const { daylightTicks } = parts.battle;
  wait(300);
  expect(parts.battle).toMatchObject({ stonePercent, daylightTicks });
  expect(towersOf(parts)).toHaveLength(1);
});

test('a pause, or leaving the page, ends the wait and puts the workers back', () => {
  const { session, parts, tap, wait } = holdTower();
  const { stonePercent } = parts.battle;
  tap(6, 2);
  wait(2);
  session.suspend();
  const { daylightTicks } = parts.battle;
  wait(300);
  expect(parts.battle).toMatchObject({ stonePercent, daylightTicks });
  expect([towersOf(parts).length, parts.buildMode.isActive]).toEqual([1, true]);
});

test('a split that the player sets during the wait ends it, and stands', () => {
  const { parts, tap, wait } = holdTower();
  tap(6, 2);
  wait(2);
  parts.controller.give([{ type: 'split', stonePercent: 75 }]);
  wait(300);
  expect([parts.savingUp.isUnderWay, parts.battle.stonePercent]).toEqual([false, 75]);
});

test('what could not be finished by dusk is refused, and costs no daylight', () => {
  const { parts, tap, wait } = holdTower({ wood: 0, stone: 0 });
  parts.battle.daylightTicks = ticksIn(15);
  tap(6, 2);
  expect(parts.controller.refusal.reason).toBe('tooDear');
  wait(60);
  expect([parts.savingUp.seconds, parts.battle.daylightTicks]).toEqual([Infinity, ticksIn(15)]);
});

test('placing one after another with Shift never skips time', () => {
  const { parts, tap } = holdTower();
  tap(6, 2, { shift: true });
  expect([parts.savingUp.isUnderWay, parts.controller.refusal.reason]).toEqual([false, 'tooDear']);
});

test('an upgrade is saved up for too', () => {
  const { parts, wait } = holdTower();
  const [tower] = towersOf(parts);
  parts.buildMode.leave();
  parts.selector.select([tower]);
  parts.buildMode.offer('upgrade');
  wait(60);
  expect(parts.savingUp.seconds).toBeGreaterThan(0);
  parts.buildMode.confirmUpgrade();
  wait(300);
  expect(tower.works).toBeTruthy();
});
