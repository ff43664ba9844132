import { itemAt, sumOf } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { Answer } from '../content/hazards';
import { isAtRest, JUMP_TICKS } from '../hero/body';
import type { Body, RunInput } from '../hero/body';
import { advanceFutures } from './futures';
import type { Future } from './futures';
import type { TrackMoment } from './moments';

/**
 * Every track must be passable with inputs this far apart, each up to `INPUT_ERROR_TICKS` early or
 * late.
 */
export const INPUT_GAP_TICKS = ticksIn(0.25);
export const INPUT_ERROR_TICKS = ticksIn(0.05);

export interface PlannedInput {
  /** An index into the moments that were planned for. */
  tick: number;
  command: RunInput;
}

const WAIT_TICKS = 3;
/** The search gives up after so many dead ends. Proving that there is no plan can take far more. */
const MOST_DEAD_ENDS = 4000;

/**
 * Each delay with which an input may land. The extremes come first, as they are likeliest to fail.
 */
const DELAYS = Array.from({ length: 2 * INPUT_ERROR_TICKS + 1 }, (_, delay) => delay).sort(
  (a, b) => Math.abs(b - INPUT_ERROR_TICKS) - Math.abs(a - INPUT_ERROR_TICKS),
);

function asksFor(moment: TrackMoment, answer: Answer): boolean {
  if (answer === 'jump' && (moment.hasLedge || moment.floors.some((floor) => floor < 0)))
    return true;
  return moment.boxes.some((box) => box.rules.answer === answer);
}

/** What is worth trying at a tick, best first. `undefined` is waiting. */
function choicesAt(
  moments: readonly TrackMoment[],
  tick: number,
  body: Body,
): (RunInput | undefined)[] {
  if (tick + INPUT_GAP_TICKS > moments.length) return [undefined];
  const soon = moments.slice(tick, tick + JUMP_TICKS);
  const isAsked = (answer: Answer): boolean => soon.some((moment) => asksFor(moment, answer));
  const { prize = body.lane, invitesJump } = itemAt(moments, tick);

  const choices: (RunInput | undefined)[] = [undefined];
  if (isAsked('strike')) choices.push('strike');
  if (invitesJump && body.grounded && prize === body.lane) choices.unshift('jump');
  else if (body.rise <= 0 && isAsked('jump')) choices.push('jump');
  if (!body.grounded || isAsked('slide')) choices.push('slide');
  if (body.lane > -1) choices.splice(prize < body.lane ? 0 : choices.length, 0, 'left');
  if (body.lane < 1) choices.splice(prize > body.lane ? 0 : choices.length, 0, 'right');
  return choices;
}

/**
 * A hash of a search position. A collision could make the search miss a plan, but never accept a
 * bad one.
 */
function fingerprint(tick: number, futures: readonly Future[]): string {
  const sum = sumOf(
    futures,
    ({ body }) =>
      body.x * 7.1 + body.height * 131 + body.rise * 977 + body.slide * 1.37 + body.strikeBlock,
  );
  return `${tick} ${itemAt(futures, 0).body.lane} ${futures.length} ${sum}`;
}

/**
 * Finds inputs that take the hero through the moments unharmed and leave it at rest, however
 * early or late each one lands. It is a depth-first search over sets of possible heroes.
 */
export function planInputs(
  body: Body,
  moments: readonly TrackMoment[],
  delays: readonly number[] = DELAYS,
): PlannedInput[] | undefined {
  const deadEnds = new Set<string>();

  const search = (tick: number, futures: readonly Future[]): PlannedInput[] | undefined => {
    if (tick >= moments.length) {
      return futures.every((future) => isAtRest(future.body)) ? [] : undefined;
    }
    const position = fingerprint(tick, futures);
    if (deadEnds.has(position) || deadEnds.size > MOST_DEAD_ENDS) return undefined;

    for (const command of choicesAt(moments, tick, itemAt(futures, 0).body)) {
      const until = Math.min(moments.length, tick + (command ? INPUT_GAP_TICKS : WAIT_TICKS));
      const next = advanceFutures(futures, moments, [tick, until], command, command && delays);
      const rest = next && search(until, next);
      if (rest) return command ? [{ tick: tick + INPUT_ERROR_TICKS, command }, ...rest] : rest;
    }
    deadEnds.add(position);
    return undefined;
  };

  return search(0, [{ body, defeated: 0 }]);
}
