import { describe, expect, it } from 'vitest';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { keysOf } from '../../../src/systems/core/lists';
import { HAZARD_KINDS, hazardFor } from '../../../src/systems/runner/content/hazards';
import { COURSE_PATTERNS, ROAD_PATTERNS } from '../../../src/systems/runner/content/patterns';
import { TWISTS } from '../../../src/systems/runner/content/twists';
import { pattern, regionsDealing } from '../../../src/systems/runner/elements/pattern';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import {
  blindAlleys,
  momentsOf,
  unfairEntries,
} from '../../../src/systems/runner/fairness/checkPattern';
import { momentsBetween } from '../../../src/systems/runner/fairness/moments';
import { planInputs } from '../../../src/systems/runner/fairness/planner';
import { hitBoxes } from '../../../src/systems/runner/hero/contact';
import { HARDEST_DISTANCE, TOP_SPEED_DISTANCE } from '../../../src/systems/runner/pace';
import { createRun } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { playRun } from '../../../tools/sim/runnerBots';
import { roadWith } from './road';

const PACES = [0, TOP_SPEED_DISTANCE, HARDEST_DISTANCE];

const EVERY_PATTERN = [
  ...Object.values(ROAD_PATTERNS).flatMap((list) => list.map((one) => [one.name, one, 'straight'])),
  ...Object.values(TWISTS).flatMap(({ bursts = [] }) =>
    bursts.map((one) => [one.name, one, 'straight']),
  ),
  ...keysOf(COURSE_PATTERNS).flatMap((course) =>
    COURSE_PATTERNS[course].map((one) => [one.name, one, course]),
  ),
];

describe('patterns', () => {
  it.each(EVERY_PATTERN)('"%s" is fair from every lane, at every pace', (_, one, shape) => {
    for (const distance of PACES)
      expect(unfairEntries(momentsOf(one, distance, shape))).toEqual([]);
    expect(blindAlleys(momentsOf(one, HARDEST_DISTANCE, shape))).toEqual([]);
  });

  it('have names of their own, and use every hazard between them', () => {
    expect(new Set(EVERY_PATTERN.map(([name]) => name)).size).toBe(EVERY_PATTERN.length);
    const used = EVERY_PATTERN.flatMap(([, one]) =>
      regionsDealing(one, CONTENT_VERSION).flatMap((region) =>
        one.lanes.flat().map((symbol) => hazardFor(symbol[0], region, CONTENT_VERSION)),
      ),
    );
    expect(HAZARD_KINDS.filter((kind) => !used.includes(kind))).toEqual([]);
  });

  it('send no moving hazard through another', () => {
    const collisions = EVERY_PATTERN.filter(([name, one]) => {
      if (name === 'lessons') return false;
      const drawing = one.lanes.map((lane) => lane.join(' ')).join('\n');
      const { current } = roadWith(drawing, regionsDealing(one, CONTENT_VERSION)[0]).run.track;
      for (let distance = 0; distance < current.end.distance; distance++) {
        const boxes = hitBoxes(current, distance, distance, 25);
        const overlap = (a, b) =>
          Math.abs(a.x - b.x) < 1.5 &&
          Math.abs(a.ahead - b.ahead) < 1 &&
          a.bottom < b.top &&
          b.bottom < a.top;
        if (boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b)))) return true;
      }
      return false;
    });
    expect(collisions.map(([name]) => name)).toEqual([]);
  });

  it('say what is wrong with a bad drawing', () => {
    expect(() => pattern('ragged', '. .\n.\n. .')).toThrow('three lanes of one length');
    expect(() => pattern('mixed', 'L\nG\n.')).toThrow('No region of version 1 has every symbol');
  });
});

describe('the fairness check', () => {
  const laidOut = (drawing) => momentsOf(pattern('test', drawing), HARDEST_DISTANCE, 'straight');
  const check = (drawing) => unfairEntries(laidOut(drawing));

  it('rejects a wall across the road', () => {
    expect(check(`#\n#\n#`)).toEqual([-1, 0, 1]);
  });

  it('rejects a gap too long to jump', () => {
    expect(check(`_ _ _ .\n_ _ _ .\n_ _ _ .`)).toEqual([-1, 0, 1]);
  });

  it('rejects a dead end that is longer than the player can see', () => {
    const walled = `
      . . . . . . . . #
      . . # # # # # # #
      . . . . . . . . .`;
    expect(check(walled)).toEqual([]);
    expect(blindAlleys(laidOut(walled))).not.toEqual([]);
  });

  it('rejects what only faster fingers could do', () => {
    const crossing = (rest) => `. . ${rest} #\n. # ${rest} #\n. # ${rest} .`;
    expect(check(crossing(''))).toEqual([-1, 0, 1]);
    expect(check(crossing('.'))).toEqual([]);
  });
});

describe('the bots', () => {
  it.each(['1', '2', '3'])('the autopilot runs seed %s for five minutes untouched', (seed) => {
    expect(playRun(seed, 5, 'autopilot')).toMatchObject({ ending: null, stumbles: 0, unsolved: 0 });
  });

  it('the cautious bot leaves gems, and the bold one outscores it', () => {
    const [cautious, bold] = ['cautious', 'bold'].map((bot) => playRun('4', 5, bot));
    expect(cautious).toMatchObject({ ending: null, stumbles: 0, unsolved: 0, boldWays: 0 });
    expect(bold).toMatchObject({ ending: null, stumbles: 0, unsolved: 0, boldWays: bold.forks });
    expect(cautious.gemsTaken / cautious.gemsOffered).toBeLessThan(0.7);
    expect(bold.points).toBeGreaterThan(cautious.points * 1.5);
  });

  it('a bot that slips comes to grief', () => {
    expect(playRun('4', 5, 'bold', { slips: 0.3 }).ending).not.toBeNull();
  });

  it('the autopilot plans its inputs 250 ms apart, and lands each up to 50 ms off', () => {
    // Version 1 has no fork, at which the pilot would plan on another chain of waypoints.
    const run = createRun('limits', undefined, null, 1);
    const pilot = createAutopilot(run.seed);
    const gaps = [];
    const errors = new Set();
    while (run.track.current.id < 30) {
      const { id, end } = run.track.current;
      const moments =
        pilot.plannedSegment === id
          ? []
          : momentsBetween(run.track.current, run.distance, end.distance);
      const plan = planInputs(run.body, moments) ?? [];
      const commands = steer(pilot, run);
      plan.forEach(({ tick }, index) => {
        if (index > 0) gaps.push(tick - plan[index - 1].tick);
        if (commands.length === 0) errors.add(pilot.inputs[index].tick - run.tick - tick);
      });
      stepRun(run, commands);
    }
    expect(Math.min(...gaps)).toBe(15);
    expect(errors).toEqual(new Set([-3, -2, -1, 0, 1, 2, 3]));
  });

  it('the idle bot dies on every seed', () => {
    for (let seed = 0; seed < 50; seed++)
      expect(playRun(`${seed}`, 5, 'idle').ending).not.toBeNull();
  });
});
