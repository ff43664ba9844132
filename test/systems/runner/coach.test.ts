import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { coachTick, createCoach, hasLessonsLeft } from '../../../src/systems/runner/coach';
import { COMMANDS } from '../../../src/systems/runner/hero/body';
import { createRun } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { LESSON_SEED } from '../../../src/systems/runner/track/itinerary';

/** A pupil who gives `fidget(tick)` while running, and the move shown whenever the run waits. */
function takeLessons(fidget) {
  const run = createRun(LESSON_SEED);
  const coach = createCoach();
  const waitedFor = [];
  const mishaps = [];
  while (hasLessonsLeft(run) && !run.ending) {
    let commands = coachTick(coach, run, fidget(run.tick));
    if (commands === 'wait') {
      waitedFor.push(coach.lesson);
      commands = coachTick(coach, run, [coach.lesson]);
    }
    const events = stepRun(run, commands);
    mishaps.push(...events.filter(({ type }) => type === 'stumble' || type === 'ended'));
  }
  return { waitedFor, mishaps };
}

describe('the coach', () => {
  it('waits for each move in turn', () => {
    const { waitedFor, mishaps } = takeLessons(() => []);
    expect(new Set(waitedFor)).toEqual(new Set(COMMANDS));
    expect(mishaps).toEqual([]);
  });

  it('lets no mashing of keys do harm', () => {
    const mashing = fc.array(fc.option(fc.constantFrom(...COMMANDS), { freq: 2 }), {
      minLength: 20,
      maxLength: 60,
    });
    fc.assert(
      fc.property(mashing, (keys) => {
        const fidget = (tick) => (tick % 3 ? [] : [keys[(tick / 3) % keys.length]].filter(Boolean));
        expect(takeLessons(fidget).mishaps).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });
});
