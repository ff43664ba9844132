import { signal, type Signal } from '@preact/signals';
import { giveUpExpedition, leaveIsland } from '../../systems/expedition/advance';
import type { Expedition } from '../../systems/expedition/expedition';
import { latestExpedition, type StoredExpedition } from '../../systems/progress/expeditionRecords';
import { keepExpedition } from '../../systems/progress/keepExpedition';
import type { Save } from '../../systems/progress/save';
import type { Battle } from '../../systems/tactics/battle';
import type { ExpeditionRoute } from '../route';
import type { SessionContext } from '../Session';
import { routeOfCharter } from './readCharter';

/** An expedition in play: makes each change to it, and stores that at once. */
export class ExpeditionController {
  readonly state: Signal<Expedition>;

  constructor(
    private readonly context: SessionContext,
    expedition: Expedition,
    /** As it was last stored. The autopilot's is stored nowhere. */
    public stored?: StoredExpedition,
  ) {
    this.state = signal(expedition);
  }

  /** Its own address, which leads to wherever it has got to, and starts the same one for a friend. */
  get route(): ExpeditionRoute {
    return routeOfCharter(this.state.peek());
  }

  /** Takes a step of the rules, and says whether it was taken. If another tab has played on, this one catches up instead. */
  change(step: (expedition: Expedition) => boolean, gems = 0): boolean {
    const { context } = this;
    if (!this.stored) return this.apply(step);
    const outcome = context.progressTracker.write((save) => this.changeIn(save, step, gems));
    if (outcome === 'stale') {
      context.report('expeditionElsewhere');
      // The session that asked is in the middle of a tick, or of being left.
      queueMicrotask(() => context.isPlaying(this) && context.go({ mode: 'expedition' }));
    }
    return outcome === true;
  }

  /** As `change`, within a write that is already under way. */
  changeIn(save: Save, step: (expedition: Expedition) => boolean, gems = 0): boolean | 'stale' {
    const { stored } = this;
    const latest = latestExpedition(save.expeditions);
    if (!stored || latest?.id !== stored.id || latest.revision !== stored.revision) return 'stale';
    if (!this.apply(step)) return false;
    this.stored = keepExpedition(save, stored.id, this.state.peek(), Date.now(), gems);
    return true;
  }

  goOn(): void {
    this.context.go(this.route);
  }

  giveUp(): void {
    if (this.change(giveUpExpedition)) this.goOn();
  }

  /** For the autopilot, whose battles record nothing by themselves. */
  finishAutopilotIsland(battle: Battle): void {
    this.change((expedition) => leaveIsland(expedition, battle));
    this.goOn();
  }

  private apply(step: (expedition: Expedition) => boolean): boolean {
    const next = structuredClone(this.state.peek());
    const isTaken = step(next);
    if (isTaken) this.state.value = next;
    return isTaken;
  }
}
