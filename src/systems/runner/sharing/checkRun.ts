import type { ScoreCheck } from '../../catalog/scoreCheck';
import { isKnownVersion } from '../../catalog/version';
import type { Steps } from '../../core/steps';
import type { RunRecord } from './challenge';
import { createGhost, hasRunOut, stepGhost } from './ghost';
import { decodeKit } from './kitCode';
import { MOST_RECORDED_INPUTS } from './recording';

const TICKS_A_STEP = 240;

/** Replays a run. It always ends, as a hero that is given no more inputs soon crashes. */
export function* checkRun(record: RunRecord): Steps<ScoreCheck> {
  if (!isKnownVersion(record.rules) || !decodeKit(record.kit))
    return { verdict: 'otherRules', score: null };
  const ghost = createGhost(record);
  if (!ghost || ghost.inputs.length > 2 * MOST_RECORDED_INPUTS)
    return { verdict: 'illegal', score: null };
  const { run } = ghost;
  while (!run.ending && !hasRunOut(ghost)) {
    stepGhost(ghost);
    if (run.tick % TICKS_A_STEP === 0) yield;
  }
  const score = Math.floor(run.score.points);
  if (score === record.points) return { verdict: 'right', score };
  return { verdict: !run.ending && score < record.points ? 'tooLong' : 'wrong', score };
}
