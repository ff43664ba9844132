import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../src/systems/core/lists';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { effectsOfElite, eliteOf } from '../../../src/systems/tactics/elites';
import { nextBoats } from '../../../src/systems/tactics/phases/landing';
import { scaleWave } from '../../../src/systems/tactics/waves';
import { act, dayOn, END_TURN, nightOn, order, runUntil, storyOf } from './boards';

function nightWithElite(badge, drawing) {
  const battle = nightOn(drawing);
  battle.enemies[0].effects = effectsOfElite({ badge, rank: 1 });
  return battle;
}
const many = (count, kind, more = {}) =>
  Array.from({ length: count }, () => ({ kind, landing: 0, round: 1, ...more }));
const CALL = { type: 'callNight' };

describe('armour', () => {
  test.each([
    ['sword', 'k b . .', ['1,0 hero 1 armour']],
    ['bow', 'r . b', ['2,0 hero 1 armour']],
    ['volley', 'r . b', ['2,0 hero 1 armour']],
    ['sweep', 'k b . .', ['1,0 hero 3']],
    ['bash', 'k b T', ['1,0 collision 2', '1,0 hero 2']],
  ])('against %s', (action, drawing, story) => {
    const battle = nightWithElite('armoured', drawing);
    expect(storyOf(order(battle, act(battle.heroes[0], action, battle.enemies[0])))).toEqual(story);
  });

  test('turns a tower’s arrow, and not a bolt', () => {
    const shot = (drawing) => storyOf(order(nightWithElite('armoured', drawing), END_TURN))[0];
    expect([shot('A . . b ~ k'), shot('B . . b ~ k')]).toEqual([
      '3,0 weapon 1 armour',
      '3,0 weapon 4',
    ]);
  });
});

test('an elite strikes a building one harder, and a hero three', () => {
  const strike = (drawing) => storyOf(order(nightWithElite('swift', drawing), END_TURN))[0];
  expect(strike('. . . . k\n. K . z .\n. . . . .')).toBe('1,1 strike 3');
  expect(strike('. . . . . .\n. K . . k z\n. . . . . .')).toBe('4,1 strike 5');
});

test('on easy each elite has a rank less', () => {
  const wave = [1, 2]
    .map((rank) => many(3, 'shambler', { elite: { badge: 'swift', rank } }))
    .flat();
  expect(scaleWave(wave, 'easy').map(({ elite }) => elite?.rank)).toEqual([
    undefined,
    undefined,
    1,
    1,
  ]);
  expect(scaleWave(wave, 'normal')).toEqual(wave);
});

describe('a brisk night', () => {
  const FIELD = `
    . . . . . . . . . . . . . . . . . . . . . .
    . K . . k . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . L
    . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . .`;
  const briskDay = (...waves) => dayOn(FIELD, { pace: 'brisk', waves });
  const ranksAshore = ({ enemies }) => sumOf(enemies, (enemy) => eliteOf(enemy)?.rank ?? 0);

  test('opens with a march that costs no round, and ends where there is a fight', () => {
    const battle = briskDay(many(2, 'shambler'));
    const events = order(battle, CALL);
    expect(events.filter(({ type }) => type === 'turnBegan')).toHaveLength(1);
    expect(battle.round).toBe(1);
    expect(Math.min(...battle.enemies.map(({ x }) => x))).toBeLessThanOrEqual(11);
  });

  test('lands 14 at most, and the rest promote them', () => {
    const battle = briskDay(many(17, 'shambler'));
    order(battle, CALL);
    expect([battle.enemies.length, ranksAshore(battle), battle.waves[0].length]).toEqual([
      14, 3, 0,
    ]);
  });

  test('finds room for a boss beyond the 14', () => {
    const battle = briskDay([...many(14, 'shambler'), ...many(1, 'mireKing')]);
    order(battle, CALL);
    expect([battle.enemies.length, ranksAshore(battle)]).toEqual([15, 0]);
  });

  test('shows the cells of the next boat a round ahead', () => {
    const battle = briskDay([...many(1, 'brute'), ...many(3, 'sprinter', { round: 2 })]);
    order(battle, CALL);
    const shown = nextBoats(battle).map(({ at }) => at);
    execute(battle, END_TURN, []);
    runUntil(battle, () => battle.enemies.length > 1);
    const landed = battle.enemies.slice(1).map(({ x, y, step }) => step?.from ?? { x, y });
    expect(shown).toHaveLength(3);
    expect(landed).toEqual(shown);
  });

  test('ends after five rounds, and those alive return as elites', () => {
    const battle = briskDay(many(1, 'drummer'), many(1, 'shambler'));
    order(battle, CALL);
    battle.heroes[0].drawn = false;
    let turns = 0;
    for (; battle.phase === 'night'; turns++) order(battle, END_TURN);
    expect(turns).toBe(5);
    expect(battle.waves[1].map(({ kind, elite }) => [kind, elite?.rank])).toEqual([
      ['shambler', undefined],
      ['drummer', 1],
    ]);
  });

  test('pays for a brute’s chest as soon as the wave is dead', () => {
    const battle = nightOn('. . . . . .\n. K . . k b\n. . . . . .', {
      pace: 'brisk',
      waves: [[], []],
    });
    battle.enemies[0].health = 1;
    order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
    expect(battle).toMatchObject({ phase: 'day', gems: 10, stock: { wood: 115, stone: 115 } });
  });
});
