import { expect, test } from 'vitest';
import { RHYTHMS, stateAfter, statesAtEveryRhythm } from '../../tools/engines/trial';

test('both modes reach the same state at 30, 60 and 144 Hz and with stalled frames', () => {
  const [first, ...others] = statesAtEveryRhythm(600);
  expect(others).toEqual([first, first, first]);
  const [run, battle] = stateAfter(601, RHYTHMS['60 Hz']).split(' ');
  expect(first).not.toContain(run);
  expect(first).not.toContain(battle);
});
