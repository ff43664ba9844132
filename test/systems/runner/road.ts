import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { pattern } from '../../../src/systems/runner/elements/pattern';
import { placePattern } from '../../../src/systems/runner/elements/placePattern';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { createRun } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { strideAt } from '../../../src/systems/runner/strideAt';
import { createSegment, distanceAtBeat } from '../../../src/systems/runner/track/segment';

const FIRST_BEAT = 4;

/** A run on a straight road that holds nothing but the drawing, read from left to right. */
export function roadWith(
  drawing = '.\n.\n.',
  region = 'meadow',
  kit = undefined,
  shape = 'straight',
) {
  const run = createRun('test', kit);
  const { start } = run.track.current;
  const current = createSegment(0, shape, region, start);
  const next = createSegment(1, 'straight', region, current.end);
  current.manager.next = next.manager;
  Object.assign(run.track, { current, next });
  placePattern(current, pattern('test', drawing, CONTENT_VERSION), FIRST_BEAT, 1);

  const events = [];
  const step = (...commands) => events.push(...stepRun(run, commands));
  const road = {
    run,
    events,
    /** Gives commands, which takes one tick. */
    give(...commands) {
      step(...commands);
      return road;
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) step();
      return road;
    },
    /** Runs until the hero is some ticks short of a column of the drawing. */
    runTo(column, ticksShort = 0) {
      const goal = distanceAtBeat(current, FIRST_BEAT + column);
      while (!run.ending && run.distance + ticksShort * strideAt(run, run.distance) < goal) step();
      return road;
    },
    /** What has happened so far, of the given kinds, in words. */
    told(...types) {
      return events
        .filter((event) => types.includes(event.type))
        .map((event) => {
          if (event.ending) return `${event.ending.how} ${event.ending.obstacle}`;
          const subject = event.move ?? event.obstacle ?? event.hazard?.kind ?? event.kind;
          return event.type === 'move' ? subject : `${event.type} ${subject ?? event.to}`;
        });
    },
    /** Everything that passed between the hero and the hazards. */
    outcome() {
      return road.runTo(16).told('stumble', 'ended', 'defeat', 'smash', 'shielded');
    },
  };
  return road;
}

/** Lets the autopilot play, and calls `watch` after each tick. */
export function autoplay(run, ticks, watch = () => {}) {
  const pilot = createAutopilot(run.seed);
  for (let tick = 0; tick < ticks; tick++) {
    const commands = steer(pilot, run);
    watch(stepRun(run, commands), commands);
  }
  return run;
}

/** A run that has been carried unharmed to the start of a segment. */
export function runAt(seed, segmentId) {
  const run = createRun(seed);
  while (run.track.current.id < segmentId) {
    run.distance = run.track.current.end.distance - 0.01;
    stepRun(run);
  }
  return run;
}
