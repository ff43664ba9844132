import { describe, expect, test, vi } from 'vitest';
import { cacheStats } from '../../../src/systems/effects/cacheStats';
import { addEffect, holding, removeEffect } from '../../../src/systems/effects/held';
import { modified } from '../../../src/systems/effects/modifiers';
import { CHAIN_LIMITS, TriggerChain } from '../../../src/systems/effects/triggers';

describe('modifiers', () => {
  const TABLE = {
    plus: { modifiers: [{ of: 'hero', stat: 'health', add: 2 }] },
    steps: { modifiers: [{ of: 'hero', stat: 'health', add: [1, 5, 20] }] },
    half: { modifiers: [{ of: 'hero', stat: 'health', percent: 50 }] },
    fixed: { modifiers: [{ of: 'hero', stat: 'health', set: 100 }] },
    drain: { modifiers: [{ of: 'hero', stat: 'health', add: -50 }] },
    others: {
      modifiers: [
        { of: 'enemy', stat: 'health', add: 9 },
        { of: 'hero', only: ['ranger'], stat: 'health', add: 9 },
      ],
    },
  };

  test.each([
    [{ plus: 3 }, 15],
    [{ steps: 2 }, 14],
    [{ steps: 7 }, 29],
    [{ half: 1 }, 5],
    [{ plus: 1, half: 1, fixed: 1 }, 52],
    [{ fixed: 1, half: 1, plus: 1 }, 52],
    [{ drain: 1 }, 0],
    [{ others: 1, plus: 0 }, 9],
  ])('%o makes a health of 9 into %i', (stacks, health) => {
    expect(modified({ health: 9 }, { of: 'hero', kind: 'knight' }, holding(stacks), TABLE)).toEqual(
      { health },
    );
  });
});

test('stats are worked out once for a kind and its lists, and again when a list is replaced', () => {
  const work = vi.fn((kind, effects) => ({ kind, ids: effects.map(({ id }) => id) }));
  const statsOf = cacheStats(work);
  const [game, unit] = [{ effects: holding({ boon: 1 }) }, { effects: holding({ armour: 1 }) }];
  const ask = () => statsOf('knight', game.effects, unit.effects);
  expect(ask()).toBe(ask());
  expect(work).toHaveBeenCalledTimes(1);
  addEffect(unit, { id: 'status', stacks: 1 });
  expect(ask().ids).toEqual(['armour', 'status', 'boon']);
  removeEffect(game, 'boon');
  expect(ask().ids).toEqual(['armour', 'status']);
  expect(statsOf('ranger', game.effects)).toEqual({ kind: 'ranger', ids: [] });
});

describe('a chain of triggers', () => {
  function firingsOf(nextSubjects) {
    let firings = 0;
    const effects = holding({ echo: 1 });
    const run = ({ subject }) => {
      firings++;
      for (const next of nextSubjects(subject))
        chain.fire('ping', { subject: next }, next, effects);
    };
    const chain = new TriggerChain({ echo: { triggers: { ping: { run } } } }, {});
    chain.fire('ping', { subject: 0 }, 0, effects);
    return firings;
  }

  test('ends when it comes back to a subject', () => {
    expect(firingsOf((subject) => [(subject + 1) % 3])).toBe(3);
  });

  test('ends when it finds new subjects for ever', () => {
    expect(firingsOf((subject) => [subject + 1])).toBe(CHAIN_LIMITS.depth);
    expect(firingsOf(() => [{}, {}])).toBe(CHAIN_LIMITS.firings);
  });
});
