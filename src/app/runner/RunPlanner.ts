import { kitOf } from '../../systems/progress/purchases';
import { roadTo } from '../../systems/progress/roads';
import { bestRunOn } from '../../systems/progress/runnerRecords';
import type { Save } from '../../systems/progress/save';
import { PLAIN_KIT, type Kit } from '../../systems/runner/content/kit';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { LESSON_SEED } from '../../systems/runner/track/itinerary';
import type { SessionContext } from '../Session';
import type { AttemptPlan } from './Attempt';
import type { RunRequest } from './request';
import type { RoadTrip } from './RoadTrip';
import { randomSeed } from './seeds';

/** Decides each run's road, driver, kit and rival, from what was asked for and what is saved. */
export class RunPlanner {
  /** The seed that was asked for, which a restart keeps to. */
  chosenSeed?: string;
  private readonly challenge?: RunRecord;

  constructor(
    private readonly context: SessionContext,
    private readonly request: RunRequest,
    private readonly isAutomatic: boolean,
    private readonly trip?: RoadTrip,
  ) {
    this.challenge = request.kind === 'challenge' ? request.challenge : undefined;
    this.chosenSeed = request.kind === 'seed' ? request.seed : this.challenge?.seed;
  }

  get ownKit(): Kit {
    return this.isAutomatic ? PLAIN_KIT : kitOf(this.save.purchases);
  }

  firstRun(): AttemptPlan {
    const { kind } = this.request;
    if (kind === 'lessons') return { ...this.lessons(), kit: PLAIN_KIT };
    return kind === 'anyRoad' && this.isNewcomer ? this.lessons() : this.nextRun();
  }

  nextRun(): AttemptPlan {
    const hasLessons = this.trip !== undefined && this.isNewcomer;
    return this.plan(this.chosenSeed ?? randomSeed(), hasLessons);
  }

  lessons(): AttemptPlan {
    return this.plan(LESSON_SEED, true);
  }

  private get save(): Save {
    return this.context.profile.save.peek();
  }

  private get isNewcomer(): boolean {
    return !this.isAutomatic && !this.save.runner.taught && !this.context.flags.probe;
  }

  private plan(seed: string, hasLessons: boolean): AttemptPlan {
    const human = hasLessons ? 'pupil' : 'player';
    const driver = this.isAutomatic ? 'autopilot' : human;
    // A road that others can run too is run on equal terms.
    const kit = this.chosenSeed === undefined ? this.ownKit : PLAIN_KIT;
    if (this.trip) return { ...roadTo(this.trip.mission, hasLessons), driver, kit };
    return { seed, driver, kit, rival: hasLessons ? undefined : this.rivalOn(seed) };
  }

  /** A friend's run is the one to race until the player has bettered it. */
  private rivalOn(seed: string): RunRecord | undefined {
    const own = this.isAutomatic ? undefined : bestRunOn(this.save.runner, seed);
    const friend = this.challenge?.seed === seed ? this.challenge : undefined;
    return friend && friend.points >= (own?.points ?? 0) ? friend : own;
  }
}
