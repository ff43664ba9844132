import { signal } from '@preact/signals';
import { arrive } from '../../systems/expedition/advance';
import { boldWaysWanted } from '../../systems/expedition/autopilot';
import { legOf } from '../../systems/expedition/expedition';
import { firstNightOf, foesThinned } from '../../systems/expedition/landfall';
import { createRoadReport, legRoadOf, noteRoadEvent } from '../../systems/expedition/legRoad';
import type { RunEvent } from '../../systems/runner/events';
import type { Run } from '../../systems/runner/run';
import { BALANCED } from '../../systems/tactics/autopilot/style';
import type { Attempt, AttemptPlan } from '../runner/Attempt';
import type { RoadLeg } from '../runner/RoadLeg';
import type { ExpeditionController } from './ExpeditionController';

/** The road of the leg in hand: counts what the run does for the fort, and stores it. */
export class ExpeditionRoad implements RoadLeg {
  readonly firstNight: { readonly size: number; readonly most: number };
  /** How many the run has taken off the first night. */
  readonly thinned = signal(0);
  private report = createRoadReport();
  private gemsNoted = 0;

  constructor(readonly expedition: ExpeditionController) {
    this.firstNight = firstNightOf(expedition.state.peek());
  }

  plan(isPupil: boolean): Omit<AttemptPlan, 'driver'> {
    const state = this.expedition.state.peek();
    const { run } = legOf(state);
    return {
      ...legRoadOf(state, run?.hasLessons ?? isPupil),
      boldWays: this.expedition.stored ? undefined : boldWaysWanted(state, BALANCED),
      soFar: run && {
        ...run,
        hear: (event, replayed) => {
          this.follow(event, replayed);
          this.gemsNoted = replayed.score.gems;
        },
      },
    };
  }

  follow(event: RunEvent, run: Run): void {
    noteRoadEvent(this.report, event, run, this.firstNight.most);
    this.thinned.value = foesThinned(this.report);
  }

  save({ run, record, plan }: Attempt): void {
    const gems = run.score.gems - this.gemsNoted;
    this.gemsNoted = run.score.gems;
    if (this.expedition.state.peek().stage !== 'road') return;
    this.expedition.change((state) => {
      if (run.arrivedAt !== null) return arrive(state, this.report, false);
      legOf(state).run = {
        inputs: record.inputs,
        tick: run.tick,
        hasLessons: plan.road?.hasLessons === true,
      };
      return true;
    }, gems);
  }

  takeCaravan(): boolean {
    return this.expedition.change((state) => arrive(state, this.report));
  }

  goOn(): void {
    this.expedition.goOn();
  }
}
