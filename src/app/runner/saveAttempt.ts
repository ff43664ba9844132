import { keepHaul } from '../../systems/progress/haul';
import { keepGhost, noteRun } from '../../systems/progress/runnerRecords';
import { stampRun } from '../../systems/progress/stamps';
import type { Profile } from '../Profile';
import type { Attempt } from './Attempt';
import { dayOf } from './seeds';

interface Keeping {
  /**
   * False for a random seed. The save holds few ghosts, and those would push out the daily run's.
   */
  readonly keepsGhost: boolean;
  /** Where the road leads, if it is the road to a fort. */
  readonly mission?: string;
}

/** Saves a run as far as it has gone. */
export function saveAttempt(profile: Profile, attempt: Attempt, keeping: Keeping): void {
  const { plan, run, record } = attempt;
  const { keepsGhost, mission } = keeping;
  profile.update((save) => {
    const { runner } = save;
    noteRun(runner, run, attempt.gemsSaved, record.slowed);
    if (keepsGhost) keepGhost(runner, record);
    if (run.ending && dayOf(run.seed)) stampRun(save.daily, run.seed);
    runner.taught ||= plan.driver === 'pupil' && !attempt.isTeaching;
    if (mission && run.arrivedAt !== null) keepHaul(save, { mission, ...run.cargo });
  });
  attempt.gemsSaved = run.score.gems;
}

/** Practice keeps its gems, and sets no record. */
export function savePractice(profile: Profile, attempt: Attempt, isOver: boolean): void {
  const { gems } = attempt.run.score;
  profile.update(({ runner }) => {
    runner.gems += gems - attempt.gemsSaved;
    runner.taught ||= isOver;
  });
  attempt.gemsSaved = gems;
}
