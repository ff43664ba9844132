import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cancelPending } from '../../../src/app/tactics/cancelPending';
import { Conductor } from '../../../src/app/tactics/Conductor';
import { createStream } from '../../../src/systems/core/random';
import { at, order } from '../../systems/tactics/boards';
import { randomBattle, randomCommand } from '../../systems/tactics/randomPlay';
import { sitAt } from './table';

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
    const { table, tap } = sitAt(YARD);
    tap(7, 3);
    tap(7, 5, { shift: true });
    expect(table.battle.heroes[0].waypoints).toEqual([at(7, 3), at(7, 5)]);
    tap(6, 1, { button: 'secondary' });
    expect(table.battle.heroes[0].waypoints).toEqual([at(6, 1)]);
  });

  test('a tap on a unit’s body picks it, except while a destination is being chosen', () => {
    const { table, tap } = sitAt(YARD, { device: 'touch' });
    table.orders.toggleQueueing();
    tap(1, 5, { lift: 64 });
    tap(1, 5);
    expect(table.battle.heroes[0].waypoints).toEqual([at(0, 4), at(1, 5)]);
    table.orders.toggleQueueing();
    tap(1, 5, { lift: 64 });
    expect(table.selection.things).toEqual([table.battle.workers[0]]);
  });

  test('a drag boxes several, which spread out at their goal, or take a job together', () => {
    const { table, drag, tap, screenOf } = sitAt(YARD);
    const { x, y } = screenOf(1, 5);
    drag({ x: x - 60, y: y - 80 }, { x: x + 60, y: y + 160 });
    const { workers } = table.battle;
    expect(table.selection.things).toEqual(workers);
    tap(6, 5);
    expect(new Set(workers.map(({ waypoints }) => JSON.stringify(waypoints))).size).toBe(2);
    tap(0, 7, { lift: 90 });
    expect(workers.map(({ job }) => [job.behaviour, job.ordered])).toEqual([
      ['gather', true],
      ['gather', true],
    ]);
  });

  test('a refusal floats for 1.2 s after the ghost last changed, even in a pause', () => {
    const { table, hover, key, wait } = sitAt(YARD);
    key('KeyP');
    table.buildMode.holdGhost('house');
    hover(2, 2);
    wait(60);
    key('KeyR');
    wait(71);
    expect(table.conductor.refusal.reason).toBe('occupied');
    wait(1);
    expect(table.conductor.refusal).toBeUndefined();
  });

  test('a wall is dragged out, but not if it is let go over the HUD', () => {
    const { table, drag, screenOf } = sitAt(YARD);
    table.buildMode.holdGhost('wall');
    drag(screenOf(6, 0), screenOf(6, 3), true);
    expect(table.battle.buildings).toHaveLength(1);
    drag(screenOf(6, 0), screenOf(6, 3));
    expect(table.battle.buildings).toHaveLength(5);
  });

  test('a finger only ever moves the ghost; a drag elsewhere pans', () => {
    const { table, tap, drag, screenOf } = sitAt(YARD, { device: 'touch' });
    table.buildMode.holdGhost('tower');
    tap(6, 2);
    tap(6, 2);
    drag(screenOf(6, 2), screenOf(6, 4));
    const before = screenOf(6, 4);
    drag(screenOf(3, 5), screenOf(4, 5));
    expect([table.buildMode.placing.at, table.battle.buildings.length]).toEqual([at(6, 4), 1]);
    expect(screenOf(6, 4)).not.toEqual(before);
  });

  test('tonight’s routes are redrawn as a ghost moves', () => {
    const { table, session, hover } = sitAt(YARD, {
      waves: [[{ kind: 'shambler', landing: 0, round: 1 }]],
    });
    const route = () => session.outlook.routes[0].cells;
    const blocked = route()[4];
    table.buildMode.holdGhost('house');
    hover(blocked.x, blocked.y);
    expect(route()).not.toContainEqual(blocked);
    cancelPending(table);
    expect(route()).toContainEqual(blocked);
  });

  test('Esc cancels, else deselects, else pauses; Space never ends a day', () => {
    const { table, key } = sitAt(YARD);
    const state = () => [
      table.buildMode.placing?.kind,
      table.selection.things.length,
      table.dialogs.current,
    ];
    table.buildMode.holdGhost('tower');
    key('Space');
    const states = [1, 2, 3, 4].map(() => (key('Escape'), state()));
    expect(states).toEqual([
      [undefined, 1, undefined],
      [undefined, 0, undefined],
      [undefined, 0, 'menu'],
      [undefined, 0, undefined],
    ]);
    expect(table.battle.phase).toBe('day');
  });

  test('the day runs at its speed, and orders work in a pause', () => {
    const { table, session, tap, wait } = sitAt(YARD);
    table.gameSpeed.setDaySpeed(4);
    wait(10);
    session.suspend();
    tap(7, 3);
    wait(10);
    expect([table.battle.ticks, table.battle.heroes[0].waypoints]).toEqual([40, [at(7, 3)]]);
  });

  test('arrows and Enter give orders with no mouse', () => {
    const { table, key } = sitAt(YARD);
    for (const code of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter']) key(code);
    expect(table.battle.heroes[0].waypoints).toEqual([at(6, 2)]);
  });
});

describe('at night', () => {
  const FIGHT = `
    . . . . . . . . . . . .
    . K . . k . . . z . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . z`;

  test('a first tap previews, and a second commits what was shown', () => {
    const { table, tap, wait } = sitAt(FIGHT, { night: true, device: 'touch' });
    tap(8, 1);
    const { plan } = table.orders;
    expect([table.battle.enemies.length, plan.after.enemies.length]).toEqual([2, 1]);
    tap(8, 1);
    wait(200);
    expect(table.battle.enemies).toHaveLength(1);
    expect(table.battle.heroes[0]).toMatchObject(plan.path.at(-1));
  });

  test('attacking draws first, and the whole order is one step to undo', () => {
    const { table, tap, key, wait } = sitAt(FIGHT, { night: true });
    table.battle.heroes[0].drawn = false;
    const before = JSON.stringify(table.battle);
    tap(8, 1);
    wait(200);
    expect(table.battle.heroes[0].spent).toEqual({ stance: true, move: true, action: true });
    key('KeyZ');
    expect(JSON.stringify(table.battle)).toBe(before);
  });

  test('queued waypoints make one move, on one budget', () => {
    const { table, session, tap, wait } = sitAt(FIGHT, { night: true });
    const reach = session.outlook.reach.length;
    tap(4, 3, { shift: true });
    expect(session.outlook.reach.length).toBeLessThan(reach);
    tap(9, 3);
    expect([table.conductor.refusal.reason, table.battle.heroes[0].spent.move]).toEqual([
      'tooFar',
      false,
    ]);
    tap(8, 3);
    wait(200);
    expect(table.battle.heroes[0]).toMatchObject(at(8, 3));
  });

  test('a hero that has moved and acted hands the selection on', () => {
    const { table, tap, wait } = sitAt(FIGHT.replace('k .', 'k r'), { night: true });
    tap(8, 1);
    wait(200);
    expect(table.selection.hero.kind).toBe('ranger');
  });

  test('an order given during another waits for nothing', () => {
    const { table, tap } = sitAt(FIGHT, { night: true });
    tap(7, 1);
    tap(8, 1);
    expect(table.battle.heroes[0]).toMatchObject({
      ...at(7, 1),
      spent: { move: true, action: true },
    });
  });

  test('ending a turn with a hero unused asks first, cannot be undone, and can be hurried', () => {
    const ticksToNextTurn = (hurries) => {
      const { table, key, wait } = sitAt(FIGHT, { night: true });
      key('Space');
      expect([table.dialogs.current, table.battle.agenda]).toEqual(['endTurn', []]);
      table.turns.conclude('endTurn');
      expect(table.conductor.canUndo).toBe(false);
      if (hurries) key('Space');
      let ticks = 0;
      for (; !table.conductor.takesOrders; ticks++) wait(1);
      return ticks;
    };
    expect(ticksToNextTurn(true)).toBeLessThan(ticksToNextTurn(false) / 4);
  });

  test('undo restores the state exactly, back to the start of the turn', () => {
    let undone = 0;
    const check = (seed) => {
      const random = createStream(String(seed), 'undo');
      const battle = randomBattle(random);
      order(battle, { type: 'callNight' });
      order(battle, { type: 'endTurn' });
      const conductor = new Conductor(battle);
      const history = [];
      for (let tries = 0; tries < 60 && conductor.battle.enemies.length > 1; tries++) {
        const command = randomCommand(conductor.battle, random);
        const before = JSON.stringify(conductor.battle);
        if (command.type !== 'endTurn' && conductor.give([command])) history.push(before);
        conductor.finishOrder();
      }
      if (conductor.battle.enemies.length === 0) return;
      for (const before of history.reverse()) {
        conductor.undo();
        expect(JSON.stringify(conductor.battle)).toBe(before);
        undone++;
      }
      expect(conductor.canUndo).toBe(false);
    };
    fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: 15 });
    expect(undone).toBeGreaterThan(60);
  });
});

test('ending a turn that would lose the mission asks first, though every hero is spent', () => {
  const { table, key } = sitAt('. . . . . .\n. K . k z L\n. . . . . .', { night: true });
  Object.assign(table.battle.heroes[0], {
    health: 1,
    spent: { stance: true, move: true, action: true },
  });
  key('Space');
  expect([table.dialogs.current, table.turns.wouldLose]).toEqual(['endTurn', true]);
});
