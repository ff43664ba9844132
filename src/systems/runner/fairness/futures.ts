import { itemAt } from '../../core/lists';
import {
  moveAcross,
  moveUpAndDown,
  obey,
  tickTimers,
  type Body,
  type RunInput,
} from '../hero/body';
import { contactWith, followThrough } from '../hero/contact';
import { blow } from '../hero/gusts';
import { laneAt } from '../lanes';
import type { TrackMoment } from './moments';

/** The hero's state under one possible timing of the inputs so far. */
export interface Future {
  body: Body;
  /** A bit for each zombie near the hero that has gone down. */
  defeated: number;
}

/** The game's own movement and contact code, for one tick. False on any mishap. */
function survives(future: Future, moment: TrackMoment, command: RunInput | undefined): boolean {
  const { body } = future;
  tickTimers(body);
  if (command) obey(body, command);
  if (moment.gust) blow(body, moment.gust);
  moveAcross(body);
  if (moveUpAndDown(body, itemAt(moment.floors, laneAt(body.x) + 1)) !== 'fine') return false;

  let defeated = 0;
  for (const box of moment.boxes) {
    const bit = 1 << (box.index % 30);
    const contact = future.defeated & bit ? undefined : contactWith(body, box);
    if (contact === 'clip' || contact === 'headOn') return false;
    if (contact === 'defeat') followThrough(body, box);
    if (contact !== 'none') defeated |= bit;
  }
  future.defeated = defeated;
  return true;
}

function isSame({ body: a, defeated }: Future, other: Future): boolean {
  const b = other.body;
  return (
    a.x === b.x &&
    a.height === b.height &&
    a.slide === b.slide &&
    a.strike === b.strike &&
    a.strikeBlock === b.strikeBlock &&
    a.rise === b.rise &&
    a.lane === b.lane &&
    a.grace === b.grace &&
    a.grounded === b.grounded &&
    a.buffered === b.buffered &&
    a.bufferLeft === b.bufferLeft &&
    defeated === other.defeated
  );
}

/**
 * Runs every future from tick `from` to `to`, once for each delay with which the command may
 * land. Gives the distinct futures that result, or nothing if any of them comes to grief.
 */
export function advanceFutures(
  futures: readonly Future[],
  moments: readonly TrackMoment[],
  [from, to]: readonly [number, number],
  command?: RunInput,
  delays: readonly number[] = [0],
): Future[] | undefined {
  const results: Future[] = [];
  for (const delay of delays) {
    for (const { body, defeated } of futures) {
      const future = { body: { ...body }, defeated };
      for (let tick = from; tick < to; tick++) {
        const given = tick === from + delay ? command : undefined;
        if (!survives(future, itemAt(moments, tick), given)) return undefined;
      }
      if (!results.some((other) => isSame(future, other))) results.push(future);
    }
  }
  return results;
}
