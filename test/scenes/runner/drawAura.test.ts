import { expect, test } from 'vitest';
import { aurasShown } from '../../../src/scenes/runner/drawAura';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { grantEffect } from '../../../src/systems/runner/effects/timedEffects';
import { createRun } from '../../../src/systems/runner/run';

test('a gift, which never runs out, keeps its aura', () => {
  const run = createRun('aura', { ...PLAIN_KIT, gifts: ['shield', 'boots'] });
  expect(aurasShown(run)).toEqual(['shield', 'boots']);
});

test('an aura blinks only as its power-up runs out', () => {
  const shownWith = (ticksLeft) => {
    const run = createRun('aura');
    grantEffect(run, 'magnet', ticksLeft);
    return aurasShown(run);
  };
  expect([320, 40, 32].map(shownWith)).toEqual([['magnet'], ['magnet'], []]);
});
