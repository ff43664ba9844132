import { ticksIn } from '../../systems/core/time';
import { packBattle, packInSteps, type Sitting } from '../../systems/progress/packedBattle';
import type { Save } from '../../systems/progress/save';
import { dropBattles, keepBattle, type SavedBattle } from '../../systems/progress/savedBattles';
import { isOver } from '../../systems/tactics/battle';
import type { Route } from '../route';
import { randomSeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { Outing } from './Outing';
import type { Table } from './Table';

const DAY_SAVE_TICKS = ticksIn(4);

type PackedBattle = Omit<SavedBattle, 'id' | 'revision' | 'checksum'>;
type Label = Omit<PackedBattle, 'state'>;

/** Saves a battle as it is played: after each order at night, every few seconds by day, and on leaving. */
export class BattleKeeper {
  private readonly id: string;
  private revision: number;
  private savedOrders = 0;
  private savedTick: number;
  private savedChanges = 0;
  private ticksSinceSave = 0;
  private isClosed = false;
  private morning?: PackedBattle;
  private packing?: { label: Label; steps: Generator<void, string> };

  constructor(
    private readonly context: SessionContext,
    private readonly outing: Outing,
    private readonly table: Table,
  ) {
    this.id = outing.resumed?.id ?? randomSeed();
    this.revision = outing.resumed?.revision ?? 0;
    this.savedTick = table.battle.ticks;
    this.noteMorning();
  }

  /** The day that a lost battle can go back to. */
  get dayToRetry(): number | undefined {
    return this.morning?.day;
  }

  /** A first day is only a fresh start, and a skirmish's record must be of one try. */
  noteMorning(): void {
    const { phase, day } = this.table.battle;
    if (phase === 'day' && day > 1 && !this.outing.skirmish) this.morning = this.pack();
  }

  /** Saves the last morning as a battle of its own, and gives the way to it. */
  reopenMorning(): Route {
    const { morning, context, outing } = this;
    if (!morning) return outing.route;
    const id = randomSeed();
    context.profile.update((save) => keepBattle(save, { ...morning, id, revision: 1 }));
    return { ...outing.route, resume: id };
  }

  tick(): void {
    const { battle, conductor } = this.table;
    if (battle.phase === 'day') {
      // A day does not wait for the player, so its saves are packed over several ticks.
      if (++this.ticksSinceSave >= DAY_SAVE_TICKS && !this.packing && this.takeNews())
        this.packing = { label: this.label, steps: packInSteps(this.sitting) };
    } else if (conductor.ordersGiven !== this.savedOrders && !conductor.isMidOrder) {
      this.save();
    }
    this.packOn();
  }

  save(): void {
    if (!this.takeNews() && !this.packing) return;
    this.packing = undefined;
    if (!isOver(this.table.battle)) this.write(this.pack());
  }

  /** The battle is over or given up, and is saved no more. */
  close(save: Save): void {
    dropBattles(save, ({ id, revision }) => id === this.id && revision === this.revision);
    this.isClosed = true;
    this.packing = undefined;
  }

  private packOn(): void {
    const { packing } = this;
    const step = packing?.steps.next();
    if (!packing || !step?.done) return;
    this.packing = undefined;
    this.write({ ...packing.label, state: step.value });
  }

  /** Whether there is anything to save. A tab in which nothing has happened cannot get in another's way. */
  private takeNews(): boolean {
    const { conductor } = this.table;
    if (conductor.isMidOrder) conductor.finishOrder();
    const { battle, ordersGiven, changes } = conductor;
    // A night that waits for the player counts ticks too, and those are no news.
    const hasNews =
      changes !== this.savedChanges || (battle.phase === 'day' && battle.ticks !== this.savedTick);
    this.savedOrders = ordersGiven;
    if (this.isClosed || !hasNews || isOver(battle)) return false;
    this.savedChanges = changes;
    this.savedTick = battle.ticks;
    this.ticksSinceSave = 0;
    return true;
  }

  private write(packed: PackedBattle): void {
    const { context, outing } = this;
    const saved = { ...packed, id: this.id, revision: ++this.revision };
    if (!context.chronicle.write((save) => keepBattle(save, saved))) {
      this.isClosed = true;
      context.report('battleElsewhere');
    } else if (this.revision === 1) {
      // A phone may reload a tab that was out of sight, and should then come back here.
      context.showRoute({ ...outing.route, resume: this.id });
    }
  }

  private get label(): Label {
    const { mission, route } = this.outing;
    const { day, phase } = this.table.battle;
    return { route, name: mission.name, day, isNight: phase === 'night' };
  }

  private get sitting(): Sitting {
    const { battle, camera, selection, conductor } = this.table;
    const view = { ...camera.view, selected: selection.things.map(({ id }) => id) };
    const { undoPoints } = conductor.history;
    return { mission: this.outing.mission, battle, undoPoints, view };
  }

  private pack(): PackedBattle {
    return { ...this.label, state: packBattle(this.sitting) };
  }
}
