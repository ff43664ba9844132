import { expect, it } from 'vitest';
import { MOST_VOICES, VoiceLimiter } from '../../../src/platform/audio/VoiceLimiter';

const PLAIN = { loudness: 'plain' };

it('plays one of thirty blows that land together', () => {
  const voices = new VoiceLimiter();
  const heard = Array.from({ length: 30 }, () => voices.admit({ sfx: 'hit' }, PLAIN, 0.3, 0));
  expect(heard.filter(Boolean)).toHaveLength(1);
});

it('turns chores away first, and has room again when voices end', () => {
  const voices = new VoiceLimiter();
  const admit = (sfx, loudness, now = 0) => voices.admit({ sfx }, { loudness }, 1, now);
  const chores = Array.from({ length: 30 }, (_, index) => admit(`chore ${index}`, 'faint'));
  expect(chores.filter(Boolean)).toHaveLength(MOST_VOICES.faint);
  expect(chores[5].gain).toBeLessThan(chores[0].gain / 2);
  expect(admit('dusk', 'loud')).toBeDefined();
  expect(admit('chop', 'faint', 2).gain).toBe(1);
});

it('quietens what goes on and on, until it has rested', () => {
  const voices = new VoiceLimiter();
  const chop = (now) => voices.admit({ sfx: 'chop' }, { ...PLAIN, tires: true }, 0.1, now).gain;
  const gains = Array.from({ length: 30 }, (_, index) => chop(index * 0.25));
  expect(gains.at(-1)).toBeLessThan(gains[0] / 2);
  expect(chop(30)).toBeCloseTo(1);
});

it('varies the pitch of a noise, and never of a tune', () => {
  const rates = (mixRules) => {
    const voices = new VoiceLimiter();
    const cue = { sfx: 'gem', semitones: 12 };
    return new Set([0, 1, 2].map((now) => voices.admit(cue, mixRules, 0.1, now).rate));
  };
  expect(rates(PLAIN).size).toBe(3);
  expect([...rates({ ...PLAIN, isTuned: true })]).toEqual([2]);
});
