import { signal, type Signal } from '@preact/signals';
import { scoreToBeat, type ScoreCheck } from '../../systems/catalog/scoreCheck';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { itemAt, leastBy } from '../../systems/core/lists';
import {
  MOST_RIVALS,
  writeChallenges,
  type RunRecord,
} from '../../systems/runner/sharing/challenge';
import { checkRun } from '../../systems/runner/sharing/checkRun';
import { inSlices } from '../inSlices';
import type { Rivals } from './request';

export interface Rung {
  readonly record: RunRecord;
  /** Undefined while it is being replayed. */
  readonly check?: ScoreCheck;
}

/** The score that a rung stands on. */
export function pointsOf({ record, check }: Rung): number {
  return check ? scoreToBeat(record.points, check) : record.points;
}

/** What the rest of a link needs, beside its runs. */
const ADDRESS_ROOM = 300;

/** The friends' runs that a link has brought, each checked by replay. */
export class Ladder {
  /** The best first. */
  readonly rungs: Signal<readonly Rung[]>;
  readonly checked: Promise<void>;

  constructor(records: Rivals) {
    this.rungs = signal(bestFirst(records.map((record) => ({ record }))));
    this.checked = this.check(records);
  }

  /** The run to beat, with the score that its inputs give. */
  get leader(): RunRecord {
    return standing(itemAt(this.rungs.value, 0));
  }

  private async check(records: Rivals): Promise<void> {
    const rungs: Rung[] = [];
    for (const record of records) rungs.push({ record, check: await inSlices(checkRun(record)) });
    this.rungs.value = bestFirst(rungs);
  }
}

function bestFirst(rungs: readonly Rung[]): Rung[] {
  return rungs.toSorted((a, b) => pointsOf(b) - pointsOf(a));
}

function standing(rung: Rung): RunRecord {
  return { ...rung.record, points: pointsOf(rung) };
}

/** What to pass on: the player's run, and the best others that fit. Of two with the player's name, only the better goes. */
export function ladderToSend(own: RunRecord, rungs: readonly Rung[]): Rivals {
  const others = rungs
    .filter(({ record, check }) => check?.verdict !== 'illegal' && record.rules === own.rules)
    .map(standing);
  const isOwn = ({ name }: RunRecord): boolean => name !== undefined && name === own.name;
  const sent: [RunRecord, ...RunRecord[]] = [
    leastBy([own, ...others.filter(isOwn)], ({ points }) => -points) ?? own,
  ];
  for (const other of others.filter((record) => !isOwn(record)))
    if (
      sent.length < MOST_RIVALS &&
      writeChallenges([...sent, other]).length + ADDRESS_ROOM <= LINK_LIMITS.written
    )
      sent.push(other);
  return sent;
}
