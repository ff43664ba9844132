import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { COMMANDS } from '../../../src/systems/runner/hero/body';
import { readChallenge, writeChallenge } from '../../../src/systems/runner/sharing/challenge';
import { createGhost, stepGhost } from '../../../src/systems/runner/sharing/ghost';
import { decodeInputs, encodeInputs } from '../../../src/systems/runner/sharing/recording';
import LINKS from '../../fixtures/challenges.json';

const RECORD = {
  seed: 'a b&c',
  rules: CONTENT_VERSION,
  points: 4210,
  metres: 903,
  inputs: 'kBz_C',
};

describe('a recording', () => {
  it('reads back as it was written', () => {
    const gaps = fc.array(fc.tuple(fc.nat(100_000), fc.constantFrom(...COMMANDS)));
    fc.assert(
      fc.property(gaps, (list) => {
        let tick = 0;
        const inputs = list.map(([gap, command]) => ({ tick: (tick += gap), command }));
        expect(decodeInputs(encodeInputs(inputs))).toEqual(inputs);
      }),
    );
  });

  it.each(['A!', 'A_', `${'_'.repeat(400)}A`])('refuses text that is none: %#', (text) => {
    expect(decodeInputs(text)).toBeUndefined();
  });
});

describe('a challenge', () => {
  const text = writeChallenge(RECORD);

  it('reads back as it was written', () => {
    expect(readChallenge(RECORD.seed, text)).toEqual(RECORD);
  });

  it('is refused if it is cut anywhere, changed anywhere, or given another seed', () => {
    for (let at = 0; at < text.length; at++) {
      const changed = text.slice(0, at) + (text[at] === '7' ? '8' : '7') + text.slice(at + 1);
      expect(readChallenge(RECORD.seed, text.slice(0, at))).toBeUndefined();
      expect(readChallenge(RECORD.seed, changed)).toBeUndefined();
    }
    expect(readChallenge('a b', text)).toBeUndefined();
  });

  it('from other rules keeps its score and has no ghost', () => {
    const other = readChallenge(RECORD.seed, writeChallenge({ ...RECORD, rules: 999 }));
    expect(other.points).toBe(4210);
    expect(createGhost(other)).toBeUndefined();
  });
});

describe('links that have been released', () => {
  it.each(LINKS)('rules $rules: still opens', ({ seed, challenge, rules, points }) => {
    expect(readChallenge(seed, challenge)).toMatchObject({ rules, points });
  });

  // If this fails, a change has moved a released track: deal it from a later version instead.
  it.each(LINKS)('rules $rules: replays to its own score', ({ seed, challenge }) => {
    const record = readChallenge(seed, challenge);
    const ghost = createGhost(record);
    while (!ghost.run.ending) stepGhost(ghost);
    expect(Math.floor(ghost.run.score.points)).toBe(record.points);
    expect(Math.floor(ghost.run.distance)).toBe(record.metres);
  });
});
