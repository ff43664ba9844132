import { describe, expect, test } from 'vitest';
import { plotAt } from '../../../src/systems/tactics/building/footprint';
import { addBuilding } from '../../../src/systems/tactics/building/works';
import { grantBoon } from '../../../src/systems/tactics/effects/heldBoons';
import { setPatch } from '../../../src/systems/tactics/ground/patches';
import { costChipsOf, narrateCost } from '../../../src/ui/tactics/costChips';
import { describeCard } from '../../../src/ui/tactics/describeCard';
import { markerPointsOf } from '../../../src/ui/tactics/markerPoints';
import { narrateEvents } from '../../../src/ui/tactics/narrateEvents';
import { sitAt } from '../../app/tactics/parts';
import { at } from '../../systems/tactics/boards';

const FIELD = `
  . . . . . . . . . . . . . .
  . K . . . . . . . . . . . .
  . . . . k . . . b . . . . .
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . . L`;

function night(drawing = FIELD) {
  const seat = sitAt(drawing, { night: true, device: 'touch' });
  const { battle } = seat.parts;
  const nextTip = () => (seat.session.tips.acknowledge(), seat.wait(90), seat.session.tips.current);
  return {
    ...seat,
    battle,
    nextTip,
    card: () => describeCard(seat.session),
    put: (kind, x, y) => addBuilding(battle, plotAt(kind, at(x, y), 0), true),
  };
}

describe('a barrel', () => {
  test('takes two taps on its picture, as an enemy does, and is no loss', () => {
    const { battle, parts, put, tap, card } = night();
    put('oilBarrel', 6, 3);
    tap(6, 3, { lift: 40 });
    expect(card()).toMatchObject({ title: 'Sword', detail: 'Oils 9 cells.' });
    expect(battle.patches).toEqual([]);
    tap(6, 3, { lift: 40 });
    parts.controller.finishOrder();
    expect(parts.battle.patches).toHaveLength(9);
  });

  test('is rolled by an aimed shove, whose card shows the boon that it sets off', () => {
    const { battle, parts, put, tap, card } = night();
    put('oilBarrel', 5, 2);
    grantBoon(battle, 'hardLanding');
    grantBoon(battle, 'rime');
    parts.orders.use('bash');
    tap(5, 2, { lift: 40 });
    expect(card().detail).toMatch(/^Rolls the barrel\. \d damage \(collision\)\. Oils 9 cells\.$/);
    expect(card().boons).toEqual(['hardLanding']);
  });

  test('is among the targets that the keys go through', () => {
    const { parts, put, key } = night();
    put('oilBarrel', 6, 3);
    key('KeyX');
    key('KeyX');
    expect(parts.pointer.target.cell).toEqual(at(6, 3));
  });
});

test('a shove onto a plate says so', () => {
  const { parts, put, tap, card } = night(FIELD.replace('k . . . b', 'k b . . .'));
  put('springPlate', 6, 2);
  parts.orders.use('bash');
  tap(5, 2, { lift: 40 });
  expect(card().detail).toMatch(/^A plate throws it on\./);
});

describe('burning ground', () => {
  test('is on the card and the strip before a hero steps into it', () => {
    const { battle, session, tap, card } = night();
    setPatch(battle, at(4, 4), 'burning', []);
    tap(4, 4);
    expect(card().detail).toBe('Will take 1 there, counting the fire.');
    expect(costChipsOf(session.battlePreview.cost)).toMatchObject([{ faces: ['burning'] }]);
    expect(narrateCost(session.battlePreview.cost)).toContain('Knight takes 1, struck by fire.');
  });

  test('is not where a blow is struck from, if there is another cell', () => {
    const { battle, parts, tap } = night();
    tap(8, 2, { lift: 40 });
    const usual = parts.orders.plan.path.at(-1);
    parts.orders.cancel();
    setPatch(battle, usual, 'burning', []);
    tap(8, 2, { lift: 40 });
    expect(parts.orders.plan.deed).toBe('sword');
    expect(parts.orders.plan.path.at(-1)).not.toEqual(usual);
  });

  test('can be looked at from afar, and the next tap goes back to the hero', () => {
    const { battle, parts, tap, card } = night();
    setPatch(battle, at(12, 0), 'burning', []);
    tap(12, 0);
    expect(card()).toMatchObject({ title: 'Fire, level 0', icon: 'patch-burning' });
    tap(4, 4);
    expect(parts.selection.hero?.kind).toBe('knight');
  });
});

test('a digger’s cell is marked, spoken and taught, and not as a boat’s', () => {
  const { battle, nextTip } = night(FIELD.replace('b', 'z'));
  battle.waves[0] = [{ kind: 'digger', landing: 0, round: battle.round + 1, at: at(3, 3) }];
  expect(markerPointsOf(battle).at(-1)).toMatchObject({ kind: 'tunnel', place: at(3, 3) });
  expect(narrateEvents(battle, [{ type: 'turnBegan' }])).toBe(
    'Round 1, your turn. 1 enemy. Digger comes up next round: Column 4, row 4.',
  );
  expect([nextTip(), nextTip()]).toMatchObject([{ id: 'tunnel', at: at(3, 3) }, undefined]);
});

test('changed ground is counted aloud, each cell as it was left', () => {
  const { battle } = night();
  const events = [];
  for (const x of [5, 6, 7]) setPatch(battle, at(x, 0), 'oiled', events);
  setPatch(battle, at(7, 0), 'iced', events);
  expect(narrateEvents(battle, events)).toBe('Oil on 2 cells. Ice on 1 cell.');
});
