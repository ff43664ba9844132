import { describe, expect, test } from 'vitest';
import { HERO_KINDS } from '../../../src/systems/catalog/heroes';
import { NO_HOLDER } from '../../../src/systems/effects/held';
import { heroStats } from '../../../src/systems/tactics/effects/stats';
import { cellAt } from '../../../src/systems/tactics/terrain/board';
import { act, at, END_TURN, nightOn, order, storyOf } from './boards';

/** The first hero, carrying this ability. */
function armed(board, ability) {
  const battle = nightOn(board);
  const [hero] = battle.heroes;
  if (heroStats(battle, hero).attack !== ability) hero.abilities = [ability, ability];
  return { battle, hero, use: (x, y) => storyOf(order(battle, act(hero, ability, at(x, y)))) };
}

test('every hero has four abilities, and shares none', () => {
  const all = HERO_KINDS.flatMap((kind) => {
    const { abilities, spares } = heroStats(NO_HOLDER, { kind });
    return [...abilities, ...spares];
  });
  expect(new Set(all).size).toBe(4 * HERO_KINDS.length);
});

test.each([
  ['lunge', 'k . . b . . L', [3, 0], ['3,0 shoved to 4,0', '4,0 hero 3']],
  ['stagger', 'k b', [1, 0], ['1,0 hero 1', '1,0 stunned']],
  ['pierce', 'r . b d', [3, 0], ['3,0 hero 3', '2,0 hero 3']],
  ['snare', 'r . . ~ b', [2, 0], ['2,0 spikes']],
  ['aegis', 'w . k ~ b', [2, 0], ['2,0 aegis']],
  ['heave', '. . w b', [3, 0], ['3,0 shoved to 0,0', '0,0 hero 3']],
  ['harpoon', 'h . . b', [3, 0], ['3,0 shoved to 2,0', '2,0 hero 2']],
  ['reel', 'h . X . b', [4, 0], ['4,0 shoved to 2,0', '2,0 trap 2', '2,0 hero 3']],
  ['net', 'h . b b', [2, 0], ['2,0 hero 1', '2,0 pinned', '3,0 hero 1', '3,0 pinned']],
  [
    'trawl',
    'h . b . b',
    [3, 0],
    ['4,0 shoved to 3,0', '3,0 hero 1', '2,0 collision 2', '3,0 collision 2', '2,0 hero 1'],
  ],
  ['vial', 'a . d', [2, 0], ['2,0 hero 2', '2,0 ground oiled']],
  [
    'blaze',
    'a . . b',
    [3, 0],
    ['3,0 hero 2', '3,0 ground burning', '2,0 ground burning', '3,0 burning'],
  ],
  ['slick', 'a . . . ~ b', [2, 0], ['2,0 ground oiled', '3,0 ground oiled', '1,0 ground oiled']],
  ['scatter', 'a . . . b . . .', [3, 0], ['4,0 shoved to 6,0', '6,0 hero 1']],
  ['raise', 'j . b', [2, 0], ['2,0 hero 3']],
  ['sink', '2j 2. 2b', [2, 0], ['2,0 hero 3', '2,0 pinned']],
  ['barricade', 'j . . ~ b', [1, 0], ['1,0 wall']],
  [
    'rockslide',
    'j . b b . .',
    [3, 0],
    ['3,0 shoved to 4,0', '4,0 hero 2', '2,0 shoved to 3,0', '3,0 hero 2'],
  ],
])('%s on “%s”', (ability, board, [x, y], story) => {
  expect(armed(board, ability).use(x, y)).toEqual(story);
});

describe('the harpooner', () => {
  const CLIFF = `
    2. 2. 2. 2. . .
    2. 2K 2. 2. h .
    2. 2. 2. 2. . .
    ~ ~ ~ ~ ~ b
    3. ~ 3. 3. ~ ~`;

  test('hauls herself up a cliff, and keeps her action', () => {
    const { hero, use } = armed(CLIFF, 'grapple');
    use(3, 1);
    expect(hero).toMatchObject({ x: 3, y: 1, spent: { action: false } });
  });

  test('cannot haul herself where the horde could never come', () => {
    expect(() => armed(CLIFF, 'grapple').use(3, 4)).toThrow(/refused/);
  });
});

describe('the alchemist', () => {
  test('changes places with an enemy', () => {
    const { battle, hero, use } = armed('L a . . b . .', 'swap');
    use(4, 0);
    expect([hero.x, battle.enemies[0].x]).toEqual([4, 1]);
  });

  test('cannot move a boss', () => {
    expect(() => armed('L a . . M . .', 'swap').use(4, 0)).toThrow(/refused/);
  });
});

describe('the mason', () => {
  const FIELD = `
    . . . . . . . . .
    . K . j b . . . L
    . . . . . . r . .`;

  test('lifts himself out of a marked strike, and is down again when the next round ends', () => {
    const { battle, hero, use } = armed(FIELD, 'raise');
    const levels = [];
    const { health } = hero;
    use(3, 1);
    for (let round = 0; round < 3; round++) {
      levels.push(cellAt(battle.board, hero).level);
      if (round === 2) expect(hero.health).toBe(health);
      else order(battle, END_TURN);
    }
    expect(levels).toEqual([2, 2, 0]);
  });

  test('says why he cannot raise stairs', () => {
    expect(() => armed('j > 1. ~ b', 'raise').use(1, 0)).toThrow(/needsOpenGround/);
  });

  test('strands an enemy, which waits and does not leave', () => {
    const { battle, use } = armed(FIELD, 'raise');
    use(4, 1);
    order(battle, END_TURN);
    expect(battle.enemies).toMatchObject([{ x: 4, y: 1 }]);
  });
});
