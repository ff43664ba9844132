import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../src/systems/core/lists';
import { ticksIn } from '../../../src/systems/core/time';
import { generateIsland } from '../../../src/systems/maps/island/generateIsland';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { strengthOfArrival } from '../../../src/systems/tactics/elites';
import { ENEMIES } from '../../../src/systems/tactics/content/enemies';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { strengthOfHorde } from '../../../src/systems/tactics/dealing/dealHorde';
import { dealWave } from '../../../src/systems/tactics/dealing/dealWave';
import { baseEnemyStats } from '../../../src/systems/tactics/effects/stats';
import { tickBattle } from '../../../src/systems/tactics/tick';

const ISLAND = generateIsland({ seed: 'waves', version: 1, size: 'small', region: 'meadow' });
const SEEDS = ['a', 'b', 'c', 'd', 'e'];
const strengthOf = (kind) => ENEMIES[kind].dealt.strength;
const strengthIn = (wave) => sumOf(wave, ({ kind }) => strengthOf(kind));

describe('a dealt wave', () => {
  test.each(SEEDS)('spends its night’s strength, and outweighs the last (seed %s)', (seed) => {
    for (let night = 1; night <= 30; night++) {
      const strength = strengthIn(dealWave(seed, 1, night, 3));
      expect(strength).toBeLessThanOrEqual(strengthOfHorde(night));
      expect(strength).toBeGreaterThan(strengthOfHorde(night) - strengthOf('shambler'));
      expect(strength).toBeGreaterThan(strengthOfHorde(night - 1));
    }
  });

  test('is simple on the first night, and later brings every kind to every landing', () => {
    const seen = (night, field) =>
      new Set(SEEDS.flatMap((seed) => dealWave(seed, 1, night, 3).map((one) => one[field])));
    expect(seen(1, 'kind')).toEqual(new Set(['shambler', 'sprinter']));
    expect([...seen(6, 'kind')].sort()).toEqual([
      'bloater',
      'brute',
      'climber',
      'shambler',
      'shieldbearer',
      'spitter',
      'sprinter',
    ]);
    expect(seen(6, 'landing')).toEqual(new Set([0, 1, 2]));
  });
});

describe('a wave of version 2', () => {
  test.each(SEEDS)('is few, on two fronts at most, and always stronger (seed %s)', (seed) => {
    const waves = Array.from({ length: 40 }, (_, index) => dealWave(seed, 2, index + 1, 3));
    waves.forEach((wave, index) => {
      const bosses = wave.filter(({ kind }) => baseEnemyStats(kind).boss);
      expect(bosses).toHaveLength(index % 5 === 4 ? 1 : 0);
      expect(wave.length - bosses.length).toBeLessThanOrEqual(17);
      expect(new Set(wave.map(({ landing }) => landing)).size).toBeLessThanOrEqual(2);
      expect(sumOf(wave, strengthOfArrival)).toBeGreaterThan(
        sumOf(waves[index - 1] ?? [], strengthOfArrival),
      );
    });
  });

  test('brings every kind in time', () => {
    const kinds = SEEDS.flatMap((seed) =>
      Array.from({ length: 15 }, (_, index) => dealWave(seed, 2, index + 1, 3)).flat(),
    );
    expect(new Set(kinds.map(({ kind }) => kind))).toEqual(
      new Set(Object.keys(ENEMIES).filter((kind) => kind !== 'nest')),
    );
  });
});

/** Calls the night and sinks its wave before it lands. */
function holdNight(battle) {
  execute(battle, { type: 'callNight' }, []);
  battle.waves[battle.day - 1].length = 0;
  while (battle.phase === 'night') tickBattle(battle, []);
}

describe('nights', () => {
  test('end in a win after the island’s own three, unless they are endless', () => {
    const battle = createBattle(ISLAND, 'normal');
    for (let night = 1; night <= 3; night++) holdNight(battle);
    expect(battle.phase).toBe('won');
  });

  test('that are endless go on from the seed, through being saved as JSON each day', () => {
    let battle = createBattle({ ...ISLAND, endlessSeed: 'waves' }, 'normal');
    for (let night = 1; night <= 12; night++) {
      expect(battle).toMatchObject({ phase: 'day', day: night });
      expect(battle.waves[night - 1]).toEqual(dealWave('waves', 1, night, 2));
      holdNight(battle);
      battle = JSON.parse(JSON.stringify(battle));
    }
  });

  test('that are endless are scaled by the difficulty too', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) => {
      const battle = createBattle({ ...ISLAND, endlessSeed: 'waves' }, difficulty);
      for (let night = 1; night <= 5; night++) holdNight(battle);
      return battle.waves[5].length;
    });
    const dealt = dealWave('waves', 1, 6, 2).length;
    expect([easy < dealt, hard > dealt]).toEqual([true, true]);
  });

  test('never fall on an island at peace, where work goes on', () => {
    const battle = createBattle({ ...ISLAND, waves: [] }, 'normal');
    expect(execute(battle, { type: 'callNight' }, [])).toBe('atPeace');
    for (let tick = 0; tick < ticksIn(100); tick++) tickBattle(battle, []);
    const gathered = battle.tally.gathered;
    for (let tick = 0; tick < ticksIn(30); tick++) tickBattle(battle, []);
    expect(battle).toMatchObject({ phase: 'day', day: 1 });
    expect(battle.tally.gathered).toBeGreaterThan(gathered);
  });
});
