import { ticksIn } from '../../systems/core/time';
import type { Deeds } from '../../systems/progress/deeds';
import {
  bestsOfRun,
  deedsOfRunEvent,
  entriesOfRunEvent,
  hazardsMet,
  metresRun,
} from '../../systems/progress/runDeeds';
import type { Run } from '../../systems/runner/run';
import type { RunnerSession } from '../runner/RunnerSession';
import { dayOf } from '../runner/seeds';
import type { ProgressTracker } from './ProgressTracker';

/** How much of one run has been told. */
interface Told {
  readonly run?: Run;
  metres: number;
  gems: number;
  lastStumble: number;
  tick: number;
}

const NOTHING_TOLD = { metres: 0, gems: 0, lastStumble: 0, tick: 0 };

/** Gems come many times a second. Each report reads the run's totals, so most can be skipped. */
const ROUTINE_TICKS = ticksIn(0.5);

/** Tells the tracker of every run in a session, but not of practice. */
export function watchRuns(session: RunnerSession, progressTracker: ProgressTracker): void {
  let told: Told = { ...NOTHING_TOLD };

  function tell(run: Run, deeds: Deeds = {}): void {
    const isNew = told.run !== run;
    if (isNew) {
      const { resumedAt } = session.mainAttempt;
      told = { ...NOTHING_TOLD, ...resumedAt, lastStumble: resumedAt.metres, run };
      progressTracker.beginChapter();
    }
    const metres = metresRun(run);
    const news = {
      ...bestsOfRun(run),
      ...deeds,
      runs: Number(isNew),
      metres: metres - told.metres,
      gems: run.score.gems - told.gems,
      farthestClean: metres - told.lastStumble,
    };
    told.tick = run.tick;
    told.metres = metres;
    told.gems = run.score.gems;
    progressTracker.add(news);
  }

  // A run that is left has set its records, so its last metres must count too.
  session.phase.subscribe(({ kind }) => {
    if (kind === 'paused' && session.isAtStake) tell(session.mainAttempt.run);
  });

  session.events.subscribe((event) => {
    if (session.isPractising) return;
    const { run } = session.attempt;
    const isRoutine = event.type === 'gem' || event.type === 'land';
    if (isRoutine && told.run === run && run.tick < told.tick + ROUTINE_TICKS) return;
    tell(run, {
      ...deedsOfRunEvent(event),
      dailyRuns: Number(event.type === 'ended' && dayOf(run.seed) !== undefined),
    });
    if (event.type === 'stumble') told.lastStumble = told.metres;

    progressTracker.meet(entriesOfRunEvent(event, run));
    if (event.type === 'handOver' || event.type === 'ended')
      progressTracker.meet(hazardsMet(run).map((kind) => `hazard:${kind}` as const));
    // A hand-over is the busiest tick of a run, so writing waits for the quiet after it.
    if (['segmentDestroyed', 'finish', 'ended'].includes(event.type)) progressTracker.flush();
  });
}
