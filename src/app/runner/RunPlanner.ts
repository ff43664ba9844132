import { CONTENT_VERSION, isKnownVersion } from '../../systems/catalog/version';
import { kitOf } from '../../systems/progress/purchases';
import { roadTo } from '../../systems/progress/roads';
import { bestRunOn } from '../../systems/progress/runnerRecords';
import type { Save } from '../../systems/progress/save';
import { PLAIN_KIT, type Kit } from '../../systems/runner/content/kit';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { LESSON_SEED } from '../../systems/runner/track/itinerary';
import type { SessionContext } from '../Session';
import type { AttemptPlan } from './Attempt';
import { ROAD_HINTS, type RoadHint } from './hints';
import type { RunRequest } from './request';
import type { RoadLeg } from './RoadLeg';
import type { RoadToFort } from './RoadToFort';
import { randomSeed } from './seeds';

/** Decides each run's road, driver, kit and rival, from what was asked for and what is saved. */
export class RunPlanner {
  constructor(
    private readonly context: SessionContext,
    /** What the next run will be. The result's buttons can ask for something else. */
    public request: RunRequest,
    private readonly isAutomatic: boolean,
    private readonly trip?: RoadToFort,
    private readonly leg?: RoadLeg,
  ) {}

  /** The seed that was asked for, which a restart keeps to. */
  get chosenSeed(): string | undefined {
    return this.request.kind === 'seed' ? this.request.seed : this.challenge?.seed;
  }

  get challenge(): RunRecord | undefined {
    return this.request.kind === 'challenge' ? this.request.rivals[0] : undefined;
  }

  get ownKit(): Kit {
    if (this.leg) return this.leg.plan(false).kit;
    return this.isAutomatic ? PLAIN_KIT : kitOf(this.save.purchases);
  }

  /**
   * A chosen seed's track must not change, so a newcomer takes the lessons on a separate track
   * first.
   */
  get needsPractice(): boolean {
    const { chosenSeed } = this;
    return this.isNewcomer && chosenSeed !== undefined && chosenSeed !== LESSON_SEED;
  }

  nextRun(): AttemptPlan {
    const plan = this.roadAndDriver();
    return { ...plan, hints: this.hintsFor(plan) };
  }

  practice(): AttemptPlan {
    return { seed: LESSON_SEED, driver: this.driverFor(true), kit: PLAIN_KIT };
  }

  private roadAndDriver(): AttemptPlan {
    const { request, chosenSeed, isNewcomer, trip } = this;
    const isPupil = request.kind === 'lessons' || (isNewcomer && !this.needsPractice);
    const driver = this.driverFor(isPupil);
    if (this.leg) {
      const plan = this.leg.plan(isPupil);
      return { ...plan, driver: this.driverFor(plan.road?.hasLessons === true) };
    }
    if (trip) return { ...roadTo(trip.mission, isPupil), driver, kit: this.ownKit };
    // Others can run the same seed, so upgrades are off and scores compare.
    if (chosenSeed !== undefined)
      return {
        seed: chosenSeed,
        version: this.version,
        driver,
        kit: PLAIN_KIT,
        rivals: this.rivalsOn(chosenSeed),
      };
    const kit = request.kind === 'lessons' ? PLAIN_KIT : this.ownKit;
    return { seed: isPupil ? LESSON_SEED : randomSeed(), version: this.version, driver, kit };
  }

  /** A page of the field guide opens as its subject is passed, so it marks the hint as given. */
  private hintsFor({ driver }: AttemptPlan): readonly RoadHint[] {
    if (driver === 'pupil') return ROAD_HINTS;
    if (driver === 'autopilot' || this.context.flags.probe) return [];
    return ROAD_HINTS.filter((hint) => !this.save.journal.met.includes(`road:${hint}`));
  }

  /** A challenge from a newer release is run on the newest track that this one has. */
  private get version(): number {
    const asked = 'version' in this.request ? this.request.version : this.challenge?.rules;
    return asked !== undefined && isKnownVersion(asked) ? asked : CONTENT_VERSION;
  }

  private get save(): Save {
    return this.context.profile.save.peek();
  }

  private get isNewcomer(): boolean {
    return !this.isAutomatic && !this.save.runner.taught && !this.context.flags.probe;
  }

  private driverFor(isPupil: boolean): AttemptPlan['driver'] {
    if (this.isAutomatic) return 'autopilot';
    return isPupil ? 'pupil' : 'player';
  }

  /** A challenge is always against the run that it announced, however well the player has done since. */
  private rivalsOn(seed: string): readonly RunRecord[] {
    if (this.request.kind === 'challenge') return this.request.rivals;
    const own = this.isAutomatic ? undefined : bestRunOn(this.save.runner, seed, this.version);
    return own ? [own] : [];
  }
}
