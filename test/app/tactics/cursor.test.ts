import { expect, test } from 'vitest';
import { at } from '../../systems/tactics/boards';
import { sitAt } from './parts';

const YARD = `
  . . . . . . . . . .
  . K . . . . . . . .
  . . . . . . . . . .
  . . . . k . G A . .
  . . . . . . . . . .
  . p . . r . . . . L`;

const FIGHT = `
  . . . . . . . . . . . .
  . K . . k . . . z . . .
  . . . . . . . . . . . .
  . . . . r . . . . . . z`;

function sitWithPad(drawing, options) {
  const seat = sitAt(drawing, options);
  const press = (buttons) => buttons.split(' ').forEach((button) => seat.key(`Pad${button}`));
  return { ...seat, press };
}

test('a wall is laid from one press to the next, beginning at the cursor', () => {
  const { parts, press } = sitWithPad(YARD);
  press('Up Up');
  parts.buildMode.holdGhost('wall');
  press('A Right Right A');
  const walls = parts.battle.buildings.filter(({ kind }) => kind === 'wall');
  expect(walls).toMatchObject([at(4, 1), at(5, 1), at(6, 1)]);
});

test('a gate is ground to a hero who is sent there', () => {
  const { parts, press } = sitWithPad(YARD);
  press('Right Right A');
  expect(parts.battle.heroes[0].waypoints).toEqual([at(6, 3)]);
});

test('a building is found, picked and offered for sale by keys', () => {
  const { parts, key } = sitAt(YARD);
  key('KeyX');
  key('KeyX');
  key('Enter');
  key('KeyY');
  expect([parts.selection.things[0].kind, parts.dialogs.current]).toEqual(['tower', 'sell']);
});

test('one button turns a ghost, else calls the night, and at night attacks', () => {
  const day = sitWithPad(YARD);
  day.parts.buildMode.holdGhost('ballista');
  day.press('X');
  expect([day.parts.buildMode.ghost.facing, day.parts.dialogs.current]).toEqual([1, undefined]);
  day.press('B X');
  expect(day.parts.dialogs.current).toBe('callNight');
  const night = sitWithPad(FIGHT, { night: true });
  night.press('X');
  expect(night.parts.orders.aiming).toBe('sword');
});

test('the cursor goes through the enemies, nearest first, and with each new hero', () => {
  const { parts, press } = sitWithPad(FIGHT, { night: true });
  const cells = ['LB', 'LB', 'LB', 'RB', 'RB'].map(
    (button) => (press(button), parts.pointer.target.cell),
  );
  expect(cells).toEqual([at(8, 1), at(11, 3), at(8, 1), at(4, 3), at(4, 1)]);
});

test('with Queue on, a press lays a waypoint and a second one walks', () => {
  const { parts, press, wait } = sitWithPad(FIGHT, { night: true });
  parts.orders.toggleQueueing();
  press('Up A Right A');
  expect(parts.orders.queued).toEqual([at(4, 0), at(5, 0)]);
  press('A');
  wait(200);
  expect(parts.battle.heroes[0]).toMatchObject(at(5, 0));
});

test('one button zooms in by steps, and then right out', () => {
  const { parts, press } = sitWithPad(YARD);
  const zooms = [1, 2, 3, 4].map(() => (press('R3'), parts.camera.zoom));
  expect([Math.min(...zooms), Math.max(...zooms)]).toEqual([0.26, 1.4]);
});

test('at night X steps through the actions that are ready, and then aims none', () => {
  const { parts, press } = sitWithPad(FIGHT, { night: true });
  const { hero } = parts.selection;
  hero.readyIn.bash = 9;
  hero.throwables = { ...hero.throwables, firepot: 1 };
  const aimed = Array.from({ length: 4 }, () => (press('X'), parts.orders.aiming));
  expect(aimed).toEqual(['sword', 'sweep', 'firepot', undefined]);
});
