import { leastBy } from '../core/lists';
import { hazardRules } from './content/hazards';
import type { Hazard } from './elements/elements';
import type { RunInput } from './hero/body';
import { TOUCH_DEPTH } from './hero/contact';
import { LANES } from './lanes';
import type { Run } from './run';
import { strideAt } from './strideAt';

/**
 * Teaches each move on the lesson segment. It holds the run still until the player makes the right
 * move.
 */
export interface Coach {
  /** The move that is being shown. */
  lesson: RunInput | null;
  /** The player has already asked for that move, a little early. */
  isAnswered: boolean;
  /** The distance of the last row of hazards that was answered. */
  answeredUpTo: number;
}

/** Ticks before a hazard at which its lesson is shown, and at which the run waits for it. */
const SHOW_TICKS = 75;
const WAIT_TICKS = 17;

export function createCoach(): Coach {
  return { lesson: null, isAnswered: false, answeredUpTo: 0 };
}

export function hasLessonsLeft(run: Run): boolean {
  return run.track.current.shape === 'lessons';
}

function lessonFor(run: Run, row: readonly Hazard[]): RunInput | null {
  const { lane } = run.body;
  const inTheWay = row.find((hazard) => hazard.lane === lane);
  if (!inTheWay) return null;
  const { answer } = hazardRules(inTheWay.kind);
  if (answer !== 'dodge') return answer;
  const open = LANES.filter((other) => !row.some((hazard) => hazard.lane === other));
  return (leastBy(open, (other) => Math.abs(other - lane)) ?? 0) < lane ? 'left' : 'right';
}

function isSidestep(command: RunInput | null): boolean {
  return command === 'left' || command === 'right';
}

/** The commands to pass on for the next tick, or `'wait'` if the run must stand still. */
export function coachTick(coach: Coach, run: Run, given: readonly RunInput[]): RunInput[] | 'wait' {
  const { hazards } = run.track.current;
  const next = hazards.find((hazard) => hazard.distance + TOUCH_DEPTH > run.distance);
  const ticksAway = ((next?.distance ?? Infinity) - run.distance) / strideAt(run, run.distance);
  coach.lesson = null;
  if (!next || ticksAway > SHOW_TICKS) return [...given];
  if (next.distance <= coach.answeredUpTo) return [];

  const row = hazards.filter((hazard) => hazard.distance === next.distance);
  const lesson = lessonFor(run, row);
  const isDue = ticksAway <= WAIT_TICKS;
  coach.lesson = lesson;
  if (!lesson) return isDue ? [] : given.filter(isSidestep);

  const isAsked = given.includes(lesson);
  if (isSidestep(lesson)) {
    if (isAsked) return [lesson];
    return isDue ? 'wait' : [];
  }

  coach.isAnswered ||= isAsked;
  if (!isDue) return given.filter(isSidestep);
  if (!coach.isAnswered) return 'wait';
  coach.isAnswered = false;
  coach.answeredUpTo = next.distance;
  return [lesson];
}
