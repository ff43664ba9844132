import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cancelPending } from '../../../src/app/tactics/cancelPending';
import { BattleController } from '../../../src/app/tactics/BattleController';
import { createStream } from '../../../src/systems/core/random';
import { at, order } from '../../systems/tactics/boards';
import { randomBattle, randomCommand, withRandomBoons } from '../../systems/tactics/randomPlay';
import { sitAt } from './parts';

const YARD = `
  . . . . . . . . . .
  . K . . . . . . . .
  . . . . . . . . . .
  . . . . k . . . . .
  . . . . . . . . . .
  . p . . . . . . . .
  . . . . . . . . . .
  T . . p . . . . . L`;

describe('by day', () => {
  test('a click sends the selected hero, and Shift queues', () => {
    const { parts, tap } = sitAt(YARD);
    tap(7, 3);
    tap(7, 5, { shift: true });
    expect(parts.battle.heroes[0].waypoints).toEqual([at(7, 3), at(7, 5)]);
    tap(6, 1, { button: 'secondary' });
    expect(parts.battle.heroes[0].waypoints).toEqual([at(6, 1)]);
  });

  test('a tap on a unit’s body picks it, except while a destination is being chosen', () => {
    const { parts, tap } = sitAt(YARD, { device: 'touch' });
    parts.orders.toggleQueueing();
    tap(1, 5, { lift: 64 });
    tap(1, 5);
    expect(parts.battle.heroes[0].waypoints).toEqual([at(0, 4), at(1, 5)]);
    parts.orders.toggleQueueing();
    tap(1, 5, { lift: 64 });
    expect(parts.selection.things).toEqual([parts.battle.workers[0]]);
  });

  test('a drag boxes several, which spread out at their goal, or take a job together', () => {
    const { parts, drag, tap, screenOf } = sitAt(YARD);
    const { x, y } = screenOf(1, 5);
    drag({ x: x - 60, y: y - 80 }, { x: x + 60, y: y + 160 });
    const { workers } = parts.battle;
    expect(parts.selection.things).toEqual(workers);
    tap(6, 5);
    expect(new Set(workers.map(({ waypoints }) => JSON.stringify(waypoints))).size).toBe(2);
    tap(0, 7, { lift: 90 });
    expect(workers.map(({ job }) => [job.behaviour, job.ordered])).toEqual([
      ['gather', true],
      ['gather', true],
    ]);
  });

  test('a refusal floats for 1.2 s after the ghost last changed, even in a pause', () => {
    const { parts, hover, key, wait } = sitAt(YARD);
    key('KeyP');
    parts.buildMode.holdGhost('house');
    hover(2, 2);
    wait(60);
    key('KeyR');
    wait(71);
    expect(parts.controller.refusal.reason).toBe('occupied');
    wait(1);
    expect(parts.controller.refusal).toBeUndefined();
  });

  test('a wall is dragged out, but not if it is let go over the HUD', () => {
    const { parts, drag, screenOf } = sitAt(YARD);
    parts.buildMode.holdGhost('wall');
    drag(screenOf(6, 0), screenOf(6, 3), true);
    expect(parts.battle.buildings).toHaveLength(1);
    drag(screenOf(6, 0), screenOf(6, 3));
    expect(parts.battle.buildings).toHaveLength(5);
  });

  test('a finger only ever moves the ghost; a drag elsewhere pans', () => {
    const { parts, tap, drag, screenOf } = sitAt(YARD, { device: 'touch' });
    parts.buildMode.holdGhost('tower');
    tap(6, 2);
    tap(6, 2);
    drag(screenOf(6, 2), screenOf(6, 4));
    const before = screenOf(6, 4);
    drag(screenOf(3, 5), screenOf(4, 5));
    expect([parts.buildMode.ghost.at, parts.battle.buildings.length]).toEqual([at(6, 4), 1]);
    expect(screenOf(6, 4)).not.toEqual(before);
  });

  test('tonight’s routes are redrawn as a ghost moves', () => {
    const { parts, session, hover } = sitAt(YARD, {
      waves: [[{ kind: 'shambler', landing: 0, round: 1 }]],
    });
    const route = () => session.battlePreview.routes[0].cells;
    const blocked = route()[4];
    parts.buildMode.holdGhost('house');
    hover(blocked.x, blocked.y);
    expect(route()).not.toContainEqual(blocked);
    cancelPending(parts);
    expect(route()).toContainEqual(blocked);
  });

  test('Esc cancels, else deselects, else pauses; Space never ends a day', () => {
    const { parts, key } = sitAt(YARD);
    const state = () => [
      parts.buildMode.ghost?.kind,
      parts.selection.things.length,
      parts.dialogs.current,
    ];
    parts.buildMode.holdGhost('tower');
    key('Space');
    const states = [1, 2, 3, 4].map(() => (key('Escape'), state()));
    expect(states).toEqual([
      [undefined, 1, undefined],
      [undefined, 0, undefined],
      [undefined, 0, 'menu'],
      [undefined, 0, undefined],
    ]);
    expect(parts.battle.phase).toBe('day');
  });

  test('the day runs at its speed, and orders work in a pause', () => {
    const { parts, session, tap, wait } = sitAt(YARD);
    parts.gameSpeed.setDaySpeed(4);
    wait(10);
    session.suspend();
    tap(7, 3);
    wait(10);
    expect([parts.battle.ticks, parts.battle.heroes[0].waypoints]).toEqual([40, [at(7, 3)]]);
  });

  test('arrows and Enter give orders with no mouse', () => {
    const { parts, key } = sitAt(YARD);
    for (const code of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter']) key(code);
    expect(parts.battle.heroes[0].waypoints).toEqual([at(6, 2)]);
  });
});

describe('at night', () => {
  const FIGHT = `
    . . . . . . . . . . . .
    . K . . k . . . z . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . z`;

  test('a first tap previews, and a second commits what was shown', () => {
    const { parts, tap, wait } = sitAt(FIGHT, { night: true, device: 'touch' });
    tap(8, 1);
    const { plan } = parts.orders;
    expect([parts.battle.enemies.length, plan.after.enemies.length]).toEqual([2, 1]);
    tap(8, 1);
    wait(200);
    expect(parts.battle.enemies).toHaveLength(1);
    expect(parts.battle.heroes[0]).toMatchObject(plan.path.at(-1));
  });

  test('attacking draws first, and the whole order is one step to undo', () => {
    const { parts, tap, key, wait } = sitAt(FIGHT, { night: true });
    parts.battle.heroes[0].drawn = false;
    const before = JSON.stringify(parts.battle);
    tap(8, 1);
    wait(200);
    expect(parts.battle.heroes[0].spent).toEqual({
      stance: true,
      move: true,
      action: true,
      cells: 5,
    });
    key('KeyZ');
    expect(JSON.stringify(parts.battle)).toBe(before);
  });

  test('queued waypoints make one move, on one budget', () => {
    const { parts, session, tap, wait } = sitAt(FIGHT, { night: true });
    const reach = session.battlePreview.reach.length;
    tap(4, 3, { shift: true });
    expect(session.battlePreview.reach.length).toBeLessThan(reach);
    tap(9, 3);
    expect([parts.controller.refusal.reason, parts.battle.heroes[0].spent.move]).toEqual([
      'tooFar',
      false,
    ]);
    tap(8, 3);
    wait(200);
    expect(parts.battle.heroes[0]).toMatchObject(at(8, 3));
  });

  test('a hero that has moved and acted hands the selection on', () => {
    const { parts, tap, wait } = sitAt(FIGHT.replace('k .', 'k r'), { night: true });
    tap(8, 1);
    wait(200);
    expect(parts.selection.hero.kind).toBe('ranger');
  });

  test('an order given during another waits for nothing', () => {
    const { parts, tap } = sitAt(FIGHT, { night: true });
    tap(7, 1);
    tap(8, 1);
    expect(parts.battle.heroes[0]).toMatchObject({
      ...at(7, 1),
      spent: { move: true, action: true },
    });
  });

  test('ending a turn with a hero unused asks first, cannot be undone, and can be hurried', () => {
    const ticksToNextTurn = (hurries) => {
      const { parts, key, wait } = sitAt(FIGHT, { night: true });
      key('Space');
      expect([parts.dialogs.current, parts.battle.agenda]).toEqual(['endTurn', []]);
      parts.turns.conclude('endTurn');
      expect(parts.controller.canUndo).toBe(false);
      if (hurries) key('Space');
      let ticks = 0;
      for (; !parts.controller.takesOrders; ticks++) wait(1);
      return ticks;
    };
    expect(ticksToNextTurn(true)).toBeLessThan(ticksToNextTurn(false) / 4);
  });

  test('undo restores the state exactly, back to the start of the turn', () => {
    let undone = 0;
    const check = (seed) => {
      const random = createStream(String(seed), 'undo');
      const battle = withRandomBoons(randomBattle(random), random);
      order(battle, { type: 'callNight' });
      order(battle, { type: 'endTurn' });
      const controller = new BattleController(battle);
      const history = [];
      for (let tries = 0; tries < 60 && controller.battle.enemies.length > 1; tries++) {
        const command = randomCommand(controller.battle, random);
        const before = JSON.stringify(controller.battle);
        if (command.type !== 'endTurn' && controller.give([command])) history.push(before);
        controller.finishOrder();
      }
      if (controller.battle.enemies.length === 0) return;
      for (const before of history.reverse()) {
        controller.undo();
        expect(JSON.stringify(controller.battle)).toBe(before);
        undone++;
      }
      expect(controller.canUndo).toBe(false);
    };
    fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: 15 });
    expect(undone).toBeGreaterThan(60);
  });
});

test('ending a turn that would lose the mission asks first, though every hero is spent', () => {
  const { parts, key } = sitAt('. . . . . .\n. K . k z L\n. . . . . .', { night: true });
  Object.assign(parts.battle.heroes[0], {
    health: 1,
    spent: { stance: true, move: true, action: true },
  });
  key('Space');
  expect([parts.dialogs.current, parts.turns.wouldLose]).toEqual(['endTurn', true]);
});
