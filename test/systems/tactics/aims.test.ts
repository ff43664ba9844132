import { describe, expect, test } from 'vitest';
import { objectivesLeft, ROUNDS_TO_LAST_CALL } from '../../../src/systems/tactics/aims';
import { pathsTonight } from '../../../src/systems/tactics/combat/hordePaths';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { boonsOf } from '../../../src/systems/tactics/effects/heldBoons';
import { buildingAt } from '../../../src/systems/tactics/lookup';
import { speedOf } from '../../../src/systems/tactics/movement/load';
import { tickBattle } from '../../../src/systems/tactics/tick';
import { aimOf, verdictOf } from '../../../src/ui/wording/missions';
import {
  act,
  at,
  dayOn,
  END_TURN,
  harmsIn,
  missionOn,
  move,
  nightOn,
  order,
  stance,
} from './boards';

const comes = (landing, round = 1, kind = 'shambler') => ({ kind, landing, round });
const lift = (hero, { id }) => ({ type: 'lift', hero: hero.id, salvage: id });

function passUntilOver(battle) {
  while (battle.phase === 'night') order(battle, END_TURN);
}

describe('a beacon', () => {
  const ISLE = `
    . . . . . . . . . L
    . K . . . . . E . .
    . . . . . . . . . .
    L . . k . . . . . .`;
  const more = { aim: 'protect', waves: [[comes(0), comes(1)]] };

  test('draws those who land nearer to it than to the keep, and cannot be sold', () => {
    const battle = dayOn(ISLE, more);
    const ends = pathsTonight(battle).map(({ cells }) => buildingAt(battle, cells.at(-1)).kind);
    expect(ends).toEqual(['beacon', 'keep']);
    expect(refusalOf(battle, { type: 'sell', building: battle.buildings[1].id })).toBe(
      'notAllowed',
    );
  });

  test('loses the battle when it falls', () => {
    const battle = dayOn(ISLE, { ...more, waves: [[comes(0, 1, 'brute')]] });
    order(battle, { type: 'callNight' });
    passUntilOver(battle);
    expect(battle.buildings).toMatchObject([{ kind: 'keep', health: 30 }]);
    expect(verdictOf(battle, missionOn(ISLE, more))).toBe('The beacon fell on night 1.');
  });
});

describe('a bell', () => {
  const ISLE = `
    . . . . . . . . . . . L
    . K . k D . . . . . . @
    . . . w . . . . . . . .`;
  const more = { aim: 'bell', waves: [[]] };

  function bearing(drawing, settings) {
    const battle = nightOn(drawing, settings);
    const [knight] = battle.heroes;
    order(battle, stance(knight, false));
    order(battle, lift(knight, battle.salvage[0]));
    return { battle, knight };
  }

  test('cannot be lifted or fetched by day', () => {
    const battle = dayOn(ISLE, more);
    const [[knight], [bell]] = [battle.heroes, battle.salvage];
    expect(refusalOf(battle, lift(knight, bell))).toBe('nightOnly');
    expect(refusalOf(battle, { type: 'work', unit: knight.id, target: bell.id })).toBe('nightOnly');
  });

  test('slows the knight least, is not taken by the keep, and wins at the boat', () => {
    const { battle, knight } = bearing(ISLE, more);
    expect(speedOf(battle, knight)).toBe(5);
    expect(speedOf(battle, { ...battle.heroes[1], drawn: false, carrying: ['bell'] })).toBe(3);
    order(battle, END_TURN);
    expect(knight.carrying).toEqual(['bell']);
    order(battle, move(knight, at(8, 1)));
    order(battle, END_TURN);
    const events = order(battle, move(knight, at(10, 1)));
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['shipped', 'won']));
  });

  test('is set down at dawn', () => {
    const { battle, knight } = bearing(ISLE, { ...more, waves: [[], []] });
    order(battle, move(knight, at(7, 1)));
    passUntilOver(battle);
    expect(battle).toMatchObject({ phase: 'day', salvage: [{ kind: 'bell', ...at(7, 1) }] });
  });

  test('loses the battle if it is ashore at the last call', () => {
    const battle = nightOn(ISLE, more);
    passUntilOver(battle);
    expect(battle).toMatchObject({ phase: 'lost', defeat: 'late', round: ROUNDS_TO_LAST_CALL });
  });

  test('turns even a sprinter aside, and its bearer cannot slip away', () => {
    const { battle, knight } = bearing(
      `. . . . . . . . . . . f
       . K . . . . . . . . . @
       . . . . . . . . . . . .
       . . . . . . . k D . . L`,
      more,
    );
    order(battle, END_TURN);
    expect(harmsIn(order(battle, move(knight, at(4, 3))))).toEqual(['7,3 freeStrike 1']);
  });
});

describe('a nest', () => {
  const ISLE = `
    . . . . . . . . . . . . . . . . . . . . . . . L
    . K . . . . . . . . . . . . . . . . . . k N . .
    . . . . . . . . . . . . . . . . . . . . . . . .`;

  test('is hurt only at night, cannot be shoved, and keeps its wounds', () => {
    const battle = dayOn(ISLE, { aim: 'nests', waves: [[], []] });
    const [[knight], [nest]] = [battle.heroes, battle.enemies];
    order(battle, stance(knight, true));
    expect(harmsIn(order(battle, act(knight, 'sword', nest)))).toEqual([]);
    order(battle, { type: 'callNight' });
    order(battle, act(knight, 'bash', nest));
    passUntilOver(battle);
    expect(battle).toMatchObject({ day: 2, enemies: [{ ...at(21, 1), health: 18 }] });
  });

  test('takes its unhatched brood with it, and leaves the rest to come', () => {
    const waves = [[comes(1, 5)], [comes(0), comes(1)]];
    const battle = nightOn(ISLE, { aim: 'nests', waves });
    battle.enemies[0].health = 3;
    order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
    expect(objectivesLeft(battle)).toBe(0);
    expect(battle).toMatchObject({ phase: 'day', waves: [[], [comes(0)]] });
  });

  test('wins at once if nobody else is to come', () => {
    const battle = nightOn(ISLE, { aim: 'nests', waves: [[comes(1, 5)], [comes(1)]] });
    battle.enemies[0].health = 3;
    order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
    expect(battle).toMatchObject({ phase: 'won', day: 1 });
  });

  test('in an expedition, that win waits until the next dawn’s boon has been taken', () => {
    const waves = [[comes(1, 5)], [comes(1)]];
    const battle = nightOn(ISLE, { aim: 'nests', waves, boonsFrom: 'morning' });
    battle.effects = [...battle.effects, { id: 'farFromHome', stacks: 1 }];
    battle.enemies[0].health = 3;
    order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
    tickBattle(battle, []);
    expect([battle.phase, battle.offer.length]).toEqual(['day', 3]);
    const [boon] = battle.offer;
    order(battle, { type: 'takeBoon', boon });
    tickBattle(battle, []);
    expect([battle.phase, boonsOf(battle)]).toEqual(['won', [boon]]);
  });
});

test('the aim of a boss mission names its boss and its night', () => {
  const mission = missionOn('K', { aim: 'boss', waves: [[comes(0)], [comes(0, 1, 'slagRam')]] });
  expect(aimOf(mission)).toBe('Slay the Slag Ram on night 2.');
});
