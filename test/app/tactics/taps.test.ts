import { describe, expect, test } from 'vitest';
import { at } from '../../systems/tactics/boards';
import { sitAt } from './parts';

/** World pixels above a unit's feet. Both are over the ground of the cell behind it. */
const CHEST = { lift: 64 };
/** Between the markers of two cells that the keep hides. */
const ROOF = { lift: 160 };

const nightByTouch = (drawing) => sitAt(drawing, { night: true, device: 'touch' });
const FIELD = `
  . . . . . . . . . .
  . K . . . . . . . .
  . . . . k . . b . .
  . . . . . . . . . .
  . . . . . r . . . z`;

describe('after a move has been previewed', () => {
  test.each([at(5, 2), at(6, 1)])('to %j, taps on an enemy preview a blow, then give it', (to) => {
    const { parts, tap, screenOf, session } = nightByTouch(FIELD);
    // The middle of the cell behind the brute is hidden by it, but its side is not.
    const { x, y } = screenOf(to.x, to.y);
    const from = { x: x - 50 * parts.camera.zoom, y };
    session.onGesture({ kind: 'tap', press: { from, device: 'touch', button: 'primary' } });
    expect(parts.orders.plan).toMatchObject({ deed: 'move', at: to });
    tap(7, 2, CHEST);
    expect([parts.orders.plan.deed, parts.controller.canUndo]).toEqual(['sword', false]);
    tap(7, 2, CHEST);
    parts.controller.finishOrder();
    expect(parts.battle.enemies[0].health).toBeLessThan(12);
  });

  test('a tap on another hero picks it', () => {
    const { parts, tap } = nightByTouch(FIELD);
    tap(5, 1);
    tap(5, 4, CHEST);
    expect(parts.selection.hero.kind).toBe('ranger');
  });
});

describe('with Queue on', () => {
  test.each([{}, CHEST])('a blow is previewed first (%j)', (where) => {
    const { parts, tap } = nightByTouch(FIELD);
    parts.orders.toggleQueueing();
    tap(5, 1);
    tap(7, 2, where);
    expect([parts.orders.queued, parts.orders.plan.deed]).toEqual([[at(5, 1)], 'sword']);
    expect(parts.controller.canUndo).toBe(false);
    tap(7, 2, where);
    parts.controller.finishOrder();
    expect(parts.battle.enemies[0].health).toBeLessThan(12);
  });

  test('each tap adds a waypoint, and a second on the last walks them', () => {
    const { parts, tap } = nightByTouch(FIELD);
    parts.orders.toggleQueueing();
    tap(4, 0);
    tap(6, 0);
    expect([parts.orders.queued, parts.controller.canUndo]).toEqual([[at(4, 0), at(6, 0)], false]);
    tap(6, 0);
    parts.controller.finishOrder();
    expect(parts.battle.heroes[0]).toMatchObject(at(6, 0));
  });

  test('an aimed ability is previewed first too', () => {
    const { parts, tap } = nightByTouch(FIELD);
    parts.orders.toggleQueueing();
    parts.orders.use('bash');
    tap(7, 2, CHEST);
    expect([parts.orders.plan.at, parts.controller.canUndo]).toEqual([at(7, 2), false]);
  });
});

describe('a damaged keep', () => {
  function besideKeep() {
    const seat = nightByTouch(`
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . K . . . . .
      . . . . . . w . . .
      . . . . . . . . . z`);
    const [keep] = seat.parts.battle.buildings;
    keep.health = 10;
    return { ...seat, keep, warden: seat.parts.battle.heroes[0] };
  }

  test.each([
    ['roof', 4, 3, ROOF],
    ['far corner', 3, 2, {}],
  ])('is mended by two taps on its %s', (_, x, y, where) => {
    const { parts, tap, keep, warden } = besideKeep();
    Object.assign(warden, at(8, 4)).spent.move = true;
    parts.orders.use('mend');
    tap(x, y, where);
    expect(keep.health).toBe(10);
    tap(x, y, where);
    parts.controller.finishOrder();
    expect(keep.health).toBe(16);
  });

  test('is repaired by a sheathed hero’s two taps on its roof', () => {
    const { parts, tap, keep, warden } = besideKeep();
    warden.drawn = false;
    tap(4, 3, ROOF);
    tap(4, 3, ROOF);
    parts.controller.finishOrder();
    expect([keep.health, warden.spent.move]).toEqual([14, false]);
  });

  test('once whole, is refused as no target, and not as out of reach', () => {
    const { parts, tap, keep } = besideKeep();
    keep.health = 30;
    parts.orders.use('mend');
    tap(4, 3, ROOF);
    expect(parts.controller.refusal.reason).toBe('noTarget');
  });
});

test.each([{}, CHEST])('a fallen hero leaves taps to the enemy on its cell (%j)', (where) => {
  const { parts, tap } = nightByTouch(FIELD);
  Object.assign(parts.battle.heroes[1], at(7, 2), { health: 0 });
  tap(7, 2, where);
  expect(parts.orders.plan).toMatchObject({ deed: 'sword', at: at(7, 2) });
});

test('a fallen hero’s cell can be walked to', () => {
  const { parts, tap } = nightByTouch(FIELD);
  parts.battle.heroes[1].health = 0;
  tap(5, 4);
  expect(parts.orders.plan).toMatchObject({ deed: 'move', at: at(5, 4) });
});

test('a hero does not hide the enemy behind it from its own aimed blow', () => {
  const { parts, tap } = nightByTouch(FIELD);
  Object.assign(parts.battle.heroes[0], at(8, 3));
  parts.orders.use('bash');
  tap(7, 2, { lift: 15 });
  expect(parts.orders.plan).toMatchObject({ deed: 'bash', at: at(7, 2) });
});

test('a still mouse previews afresh for the next hero', () => {
  const { parts, hover, key, wait } = sitAt(FIELD, { night: true });
  hover(7, 2);
  key('Digit2');
  hover(7, 2);
  wait(3);
  expect(parts.orders.plan.deed).toBe('bow');
});

test('a ghost that left the board with the mouse comes back to be turned', () => {
  const { parts, session, hover, key } = sitAt(FIELD);
  parts.buildMode.holdGhost('ballista');
  hover(8, 1);
  session.onGesture({ kind: 'leave' });
  expect(parts.buildMode.ghost.hidden).toBe(true);
  key('KeyR');
  expect(parts.buildMode.ghost).toMatchObject({ hidden: false, facing: 1 });
});

describe('few taps', () => {
  test('a blow is struck from the cell that was tapped before it, with an ability too', () => {
    const { parts, tap } = nightByTouch(FIELD);
    tap(7, 3);
    tap(7, 2, CHEST);
    expect([parts.orders.plan.deed, parts.orders.plan.path.at(-1)]).toEqual(['sword', at(7, 3)]);
    parts.orders.use('bash');
    tap(7, 2, CHEST);
    expect([parts.orders.plan.deed, parts.orders.plan.path.at(-1)]).toEqual(['bash', at(7, 3)]);
  });

  test('an ability draws first, and shoves from the side that drowns', () => {
    const { parts, tap } = nightByTouch(`
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . ~ . . .
      . K . k . . . z . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . b`);
    parts.battle.heroes[0].drawn = false;
    parts.orders.use('bash');
    tap(7, 3, CHEST);
    tap(7, 3, CHEST);
    parts.controller.finishOrder();
    expect([parts.battle.heroes[0], parts.battle.enemies.length]).toMatchObject([at(7, 4), 1]);
  });

  test('Quake walks to where it hits most', () => {
    const { parts } = nightByTouch(`
      . . . . . . . z .
      . K . w . . . . .
      . . . . . z . z z`);
    parts.orders.use('quake');
    expect(parts.orders.plan.events.filter(({ type }) => type === 'acted')).toHaveLength(1);
    expect(parts.orders.plan.at).toEqual(at(6, 1));
  });

  test('a hero that has struck from where it stood hands on, unless it must still dodge', () => {
    const selectedAfter = (drawing) => {
      const { parts, tap, wait } = nightByTouch(drawing);
      parts.selector.selectHero(parts.battle.heroes.findIndex(({ kind }) => kind === 'ranger'));
      tap(7, 1, CHEST);
      tap(7, 1, CHEST);
      wait(200);
      return parts.selection.hero.kind;
    };
    expect(selectedAfter('. . . . k . . . .\n. K . r . . . b .\n. . . . . . . . .')).toBe('knight');
    expect(selectedAfter('. . . . k . . . .\n. K . . . . r b .\n. . . . . . . . .')).toBe('ranger');
  });

  test.each([
    ['an enemy a move away', '. . . . . z . . . .', 'endTurn'],
    ['none in reach', '. . . . . . . . . z', undefined],
  ])('End turn, with %s', (_, row, dialog) => {
    const { parts } = nightByTouch(
      `. . . . . . . . . . . . . .\n. K . k ${row}\n. . . . . . . . . . . . . .`,
    );
    parts.turns.requestEndTurn();
    expect(parts.dialogs.current).toBe(dialog);
  });

  test('a building’s roof is that building, and a tap on the ground goes back to the hero', () => {
    const { parts, tap } = nightByTouch(FIELD);
    parts.selector.selectHero(1);
    tap(1, 1, ROOF);
    expect(parts.selection.things[0].kind).toBe('keep');
    tap(8, 0);
    expect(parts.selection.hero.kind).toBe('ranger');
  });

  test('sheathing is previewed first, and can be carried into a longer move', () => {
    const { parts, session, tap } = nightByTouch(`
      . . . . . . . . . . . . .
      . K . k . . . . . . . . .
      . . . . . . . z . . . . .`);
    const [knight] = parts.battle.heroes;
    const lit = session.battlePreview.reach.length;
    parts.orders.offer('stance');
    expect([knight.drawn, parts.orders.plan.after.heroes[0].drawn]).toEqual([true, false]);
    expect(session.battlePreview.reach.length).toBeGreaterThan(lit);
    tap(11, 1);
    tap(11, 1);
    parts.controller.finishOrder();
    expect(knight).toMatchObject({ ...at(11, 1), drawn: false });
  });
});

describe('a tap on an enemy', () => {
  const RAISED = `
    . . . . . . . .
    . K . . . . . .
    . . . . j . . z`;

  test('that only an ability can reach previews that ability, and End turn waits for it', () => {
    const { parts, tap } = nightByTouch(RAISED);
    const [mason] = parts.battle.heroes;
    mason.spent.move = true;
    tap(7, 2, CHEST);
    expect(parts.orders.validPlan.deed).toBe('raise');
    expect(parts.turns.attackers).toEqual([mason]);
  });

  test('that nothing can reach only looks at it', () => {
    const { parts, tap } = nightByTouch(RAISED);
    const [mason] = parts.battle.heroes;
    mason.spent.move = true;
    mason.readyIn.raise = 9;
    tap(7, 2, CHEST);
    expect([parts.orders.plan, parts.turns.attackers]).toEqual([undefined, []]);
    expect(parts.selection.things).toEqual(parts.battle.enemies);
  });

  test('whose shield is in the way steps round it', () => {
    const { parts, tap } = nightByTouch(`
      . . . . . . . .
      . K . . . . . .
      . . . . r . d .
      . . . . . . . .`);
    const [bearer] = parts.battle.enemies;
    bearer.facing = 180;
    tap(6, 2, CHEST);
    const { deed, path, after } = parts.orders.validPlan;
    expect([deed, path.length > 0]).toEqual(['bow', true]);
    expect(after.enemies[0].health).toBeLessThan(bearer.health);
  });
});
