import { itemAt, removeItem } from '../../systems/core/lists';
import { lerp } from '../../systems/core/numbers';
import { metresRun } from '../../systems/progress/runDeeds';
import { coachTick, createCoach, hasLessonsLeft, type Coach } from '../../systems/runner/coach';
import type { Kit } from '../../systems/runner/content/kit';
import type { Spot } from '../../systems/runner/elements/elements';
import type { RunEvent } from '../../systems/runner/events';
import { createAutopilot, steer, type RunAutopilot } from '../../systems/runner/fairness/autopilot';
import type { RunInput } from '../../systems/runner/hero/body';
import { createRun, isRunOver, type Run } from '../../systems/runner/run';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { createGhost, hasRunOut, stepGhost, type Ghost } from '../../systems/runner/sharing/ghost';
import { encodeKit } from '../../systems/runner/sharing/kitCode';
import {
  decodeInputs,
  encodeInputs,
  MOST_RECORDED_INPUTS,
  type RecordedInput,
} from '../../systems/runner/sharing/recording';
import { stepRun } from '../../systems/runner/stepRun';
import type { Road } from '../../systems/runner/track/itinerary';
import { approaching, type RoadHint } from './hints';

export interface AttemptPlan {
  readonly seed: string;
  /** The content version. By default, the current one. */
  readonly version?: number;
  readonly driver: 'player' | 'pupil' | 'autopilot';
  readonly kit: Kit;
  readonly road?: Road;
  /** The runs to beat on this seed. */
  readonly rivals?: readonly RunRecord[];
  /** For the autopilot: at each fork, whether to take the bold way. */
  readonly boldWays?: readonly boolean[];
  /** It has been run this far already, and is replayed to there. */
  readonly soFar?: {
    readonly inputs: string;
    readonly tick: number;
    readonly hear: (event: RunEvent, run: Run) => void;
  };
  /** What the player has yet to have explained. */
  readonly hints?: readonly RoadHint[];
}

/** Speed depends on distance alone, so a ghost that started level would hide inside the hero, or inside another. */
const GHOST_LEAD_TICKS = 16;

function spotOf({ distance, body }: Run): Spot {
  return { distance, x: body.x, height: body.height };
}

function between(from: Spot, to: Spot, blend: number): Spot {
  return {
    distance: lerp(from.distance, to.distance, blend),
    x: lerp(from.x, to.x, blend),
    height: lerp(from.height, to.height, blend),
  };
}

/** One run, with whoever drives it, its recording, and the ghost that it races. */
export class Attempt {
  readonly run: Run;
  readonly ghosts: readonly Ghost[];
  /** Where a run that was replayed stood as it was taken up again. */
  readonly resumedAt: { readonly metres: number; readonly gems: number };
  /** The run stands still until the player makes the move being taught. */
  isWaiting = false;
  /** Set once any of it has been run with the "slower runner" setting, which marks its score. */
  slowed?: true;
  /** How many of its gems are in the save already. */
  gemsSaved = 0;

  /** The hint that is up. Each is given once. */
  hint?: RoadHint;

  private readonly hintsLeft: RoadHint[];
  private readonly pilot?: RunAutopilot;
  private readonly coach?: Coach;
  private readonly inputs: RecordedInput[] = [];
  private heroWas: Spot;
  private ghostsWere: Spot[];

  constructor(
    readonly plan: AttemptPlan,
    /** The player's records as the run began. */
    readonly bests: { readonly points: number; readonly distance: number },
  ) {
    const { seed, version, driver, kit, road, rivals = [], boldWays, soFar } = plan;
    this.run = createRun(seed, kit, road, version);
    this.hintsLeft = [...(plan.hints ?? [])];
    if (driver === 'autopilot')
      this.pilot = { ...createAutopilot(seed, boldWays && 'bold'), boldWays };
    if (driver === 'pupil') this.coach = createCoach();

    if (soFar) {
      this.inputs.push(...(decodeInputs(soFar.inputs) ?? []));
      const replay = { run: this.run, inputs: this.inputs, given: 0 };
      // A recording that filled up ends before the saved tick, and the run goes on from its end.
      while (this.run.tick < soFar.tick && !hasRunOut(replay) && !this.run.ending)
        for (const event of stepGhost(replay)) soFar.hear(event, this.run);
    }
    this.gemsSaved = this.run.score.gems;
    this.resumedAt = { metres: metresRun(this.run), gems: this.gemsSaved };
    this.ghosts = rivals.flatMap((rival) => createGhost(rival) ?? []);
    this.ghosts.forEach((ghost, place) => {
      for (let tick = 0; tick < GHOST_LEAD_TICKS * (place + 1); tick++) stepGhost(ghost);
    });
    this.heroWas = spotOf(this.run);
    this.ghostsWere = this.ghosts.map(({ run }) => spotOf(run));
  }

  /** The move being taught now. */
  get lesson(): RunInput | null {
    return this.coach?.lesson ?? null;
  }

  get isTeaching(): boolean {
    return this.coach !== undefined && hasLessonsLeft(this.run);
  }

  get record(): RunRecord {
    const { seed, kit, score, distance, track } = this.run;
    return {
      seed,
      rules: track.version,
      points: Math.floor(score.points),
      metres: Math.floor(distance),
      inputs: encodeInputs(this.inputs),
      kit: encodeKit(kit),
      slowed: this.slowed,
    };
  }

  /** One tick, with the player's commands since the last. */
  step(given: readonly RunInput[]): RunEvent[] {
    const { run, ghosts } = this;
    this.heroWas = spotOf(run);
    if (ghosts.length > 0) this.ghostsWere = ghosts.map((ghost) => spotOf(ghost.run));

    const commands = isRunOver(run) ? [] : this.commandsFrom(given);
    this.isWaiting = commands === 'wait';
    if (commands === 'wait') return [];
    if (this.inputs.length < MOST_RECORDED_INPUTS) {
      for (const command of commands) this.inputs.push({ tick: run.tick, command });
    }
    for (const ghost of ghosts) stepGhost(ghost);
    const events = stepRun(run, commands);
    this.updateHint();
    return events;
  }

  /** Where the hero is, part of the way from the tick before last to the last. */
  heroAt(blend: number): Spot {
    return between(this.heroWas, spotOf(this.run), blend);
  }

  ghostAt(place: number, blend: number): Spot {
    return between(itemAt(this.ghostsWere, place), spotOf(itemAt(this.ghosts, place).run), blend);
  }

  private updateHint(): void {
    const near = this.run.ending ? undefined : approaching(this.run);
    if (this.hint && this.hint !== near) removeItem(this.hintsLeft, this.hint);
    this.hint = near && this.hintsLeft.includes(near) ? near : undefined;
  }

  private commandsFrom(given: readonly RunInput[]): readonly RunInput[] | 'wait' {
    const { pilot, coach, run } = this;
    if (pilot) return steer(pilot, run);
    return coach && hasLessonsLeft(run) ? coachTick(coach, run, given) : given;
  }
}
