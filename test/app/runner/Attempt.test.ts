import { expect, test } from 'vitest';
import { Attempt } from '../../../src/app/runner/Attempt';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { encodeInputs, MOST_RECORDED_INPUTS } from '../../../src/systems/runner/sharing/recording';

function resume(kit, inputs, tick) {
  const soFar = { inputs: encodeInputs(inputs), tick, hear: () => undefined };
  return new Attempt({ seed: 'resumed', driver: 'player', kit, soFar }, { points: 0, distance: 0 })
    .run;
}

test('a run whose recording filled up is taken up where the recording ends', () => {
  const inputs = Array.from({ length: MOST_RECORDED_INPUTS }, (_, tick) => ({
    tick,
    command: 'strike',
  }));
  const run = resume({ ...PLAIN_KIT, gifts: [] }, inputs, MOST_RECORDED_INPUTS + 100);
  expect(run.tick).toBe(MOST_RECORDED_INPUTS);
});

test('a replay that crashes before the saved tick stops there', () => {
  expect(resume(PLAIN_KIT, [], 100_000).ending).not.toBeNull();
});
