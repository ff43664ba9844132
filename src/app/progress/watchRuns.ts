import {
  bestsOfRun,
  deedsOfRunEvent,
  hazardsMet,
  metresRun,
} from '../../systems/progress/runDeeds';
import type { Run } from '../../systems/runner/run';
import type { RunnerSession } from '../runner/RunnerSession';
import { dayOf } from '../runner/seeds';
import type { Chronicle } from './Chronicle';

/** How much of one run has been told. */
interface Told {
  readonly run?: Run;
  metres: number;
  gems: number;
  lastStumble: number;
}

const NOTHING_TOLD = { metres: 0, gems: 0, lastStumble: 0 };

/** Tells the chronicle of every run in a session. */
export function watchRuns(session: RunnerSession, chronicle: Chronicle): void {
  let told: Told = { ...NOTHING_TOLD };
  session.events.subscribe((event) => {
    const { run } = session.attempt;
    if (told.run !== run) {
      told = { ...NOTHING_TOLD, run };
      chronicle.beginChapter();
    }
    const metres = metresRun(run);
    const news = {
      ...bestsOfRun(run),
      ...deedsOfRunEvent(event),
      metres: metres - told.metres,
      gems: run.score.gems - told.gems,
      farthestClean: metres - told.lastStumble,
      dailyRuns: Number(event.type === 'ended' && dayOf(run.seed) !== undefined),
    };
    told.metres = metres;
    told.gems = run.score.gems;
    if (event.type === 'stumble') told.lastStumble = metres;
    chronicle.add(news);

    if (event.type === 'powerUp') chronicle.meet([`power:${event.kind}`]);
    if (event.type === 'handOver' || event.type === 'ended')
      chronicle.meet(hazardsMet(run).map((kind) => `hazard:${kind}` as const));
    // A hand-over is the busiest tick of a run, so writing waits for the quiet after it.
    if (['segmentDestroyed', 'finish', 'ended'].includes(event.type)) chronicle.flush();
  });
}
