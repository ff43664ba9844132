import { ticksIn } from '../../systems/core/time';
import { packBattle, packInSteps, type ResumePoint } from '../../systems/progress/packedBattle';
import type { Save } from '../../systems/progress/save';
import {
  dropBattle,
  findBattle,
  finishBattle,
  hasMovedOn,
  keepBattle,
  type BattleNotes,
  type SavedBattle,
} from '../../systems/progress/savedBattles';
import { forgoSiegeTry } from '../../systems/progress/stamps';
import { isOver } from '../../systems/tactics/battle';
import type { Route } from '../route';
import { randomSeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { BattleContext } from './BattleContext';
import type { BattleSetup } from './BattleSetup';

const DAY_SAVE_TICKS = ticksIn(4);
/** A day left running for this long counts as played, even with no order given. */
const GLANCE_TICKS = ticksIn(30);

/** Where a battle stood when it was packed. */
type Moment = Pick<SavedBattle, 'day' | 'isNight' | 'isGlance' | 'isLost'>;

/** Saves a battle as it is played: after each order at night, every few seconds by day, and on leaving. */
export class BattleAutosave {
  private stored: Pick<SavedBattle, 'id' | 'revision' | 'isGlance'>;
  private morning: SavedBattle['morning'];
  private savedOrders = 0;
  private savedTick: number;
  private savedChanges = 0;
  private ticksSinceSave = 0;
  private isClosed = false;
  private isAddressShown: boolean;
  private hasFailedToPack = false;
  private packing?: { moment: Moment; steps: Generator<void, string> };

  constructor(
    private readonly context: SessionContext,
    private readonly setup: BattleSetup,
    private readonly parts: BattleContext,
    private readonly takeNotes: () => BattleNotes,
  ) {
    const saved = setup.resumed?.saved;
    const { saveAs } = setup;
    // One that could not be read is begun again under its own id.
    const revision = findBattle(context.profile.save.peek(), saveAs)?.revision ?? 0;
    this.stored = saved ?? { id: saveAs ?? randomSeed(), revision, isGlance: saveAs === undefined };
    // An expedition's own address leads back to its battle.
    this.isAddressShown = saved !== undefined || setup.route.mode === 'expedition';
    this.savedTick = parts.battle.ticks;
    // A battle that was stored without its morning can at least go back to here.
    this.morning = saved && (saved.morning ?? this.morningAt(saved.state));
    // A reload keeps the address that it began with, so this cannot wait for the save on leaving.
    parts.controller.taken.subscribe(() => this.showAddress());
  }

  /** The day that a lost battle can go back to. */
  get dayToRetry(): number | undefined {
    return this.isFinished ? undefined : this.morning?.day;
  }

  /** Another tab has played on, finished or erased it, so what happens here no longer counts. */
  get isStale(): boolean {
    return hasMovedOn(this.context.profile.save.peek(), this.stored);
  }

  /** Whether giving it up would lose anything. */
  get holdsProgress(): boolean {
    return !this.moment.isGlance && !this.isFinished;
  }

  tick(): void {
    const { battle, controller } = this.parts;
    if (battle.phase === 'day') {
      // A day does not wait for the player, so its saves are packed over several ticks.
      if (++this.ticksSinceSave >= DAY_SAVE_TICKS && !this.packing && this.takeNews())
        this.packing = { moment: this.moment, steps: packInSteps(this.resumePoint) };
    } else if (controller.ordersGiven !== this.savedOrders && !controller.isMidOrder) {
      this.save();
    }
    this.packOn();
  }

  save(): void {
    if (this.takeNews() || this.packing) this.write(this.moment, this.pack());
    else this.saveNotes();
  }

  /** Saves a dawn or an ending in one write with what it pays, so that it is paid just once. */
  saveMilestone(pay: (save: Save) => void): void {
    this.takeNews();
    const state = this.pack();
    this.morning = this.morningAt(state) ?? this.morning;
    this.write(this.moment, state, pay);
  }

  /** Stores the notes without raising the revision, as the battle itself has not changed. */
  saveNotes(): void {
    const { profile } = this.context;
    const notes = this.takeNotes();
    const saved = findBattle(profile.save.peek(), this.stored.id);
    if (this.isClosed || !saved || JSON.stringify(saved.notes) === JSON.stringify(notes)) return;
    profile.update((save) => {
      const latest = findBattle(save, this.stored.id);
      if (latest?.revision === this.stored.revision) latest.notes = notes;
    });
  }

  /** Rewinds the saved battle to its last morning, and returns the route that opens it. */
  reopenMorning(): Route {
    const { morning, context, setup } = this;
    if (!morning) return setup.route;
    context.profile.update((save) => {
      // If another tab has played on, its save is kept and this one gets a new id.
      if (hasMovedOn(save, this.stored)) this.stored = { id: randomSeed(), revision: 0 };
      const battle = this.nextRevision({ day: morning.day, isNight: false }, morning.state);
      keepBattle(save, { ...battle, notes: { ...this.takeNotes(), goals: [] } });
    });
    this.isClosed = true;
    return this.routeBack;
  }

  /** The battle is given up, and is saved no more. */
  abandon(): void {
    this.context.progressTracker.write((save) => {
      if (hasMovedOn(save, this.stored)) return;
      dropBattle(save, this.stored.id);
      forgoSiegeTry(save.daily, this.stored.id);
    });
    this.isClosed = true;
    this.packing = undefined;
  }

  /** It is over, with no way back. */
  private get isFinished(): boolean {
    const { battle, controller } = this.parts;
    return battle.phase === 'won' || (isOver(battle) && !controller.canUndo && !this.morning);
  }

  /** No morning is kept for day 1, which Restart covers, or where a record allows no retry. */
  private morningAt(state: string | undefined): SavedBattle['morning'] {
    const { phase, day } = this.parts.battle;
    return state && phase === 'day' && day > 1 && this.setup.map !== undefined
      ? { day, state }
      : undefined;
  }

  /** Whether anything has changed since the last save. An idle tab must not overwrite an active one. */
  private takeNews(): boolean {
    const { controller } = this.parts;
    if (controller.isMidOrder) controller.finishOrder();
    const { battle, ordersGiven, changes } = controller;
    // Ticks pass while the night waits for an order too, so only by day are they a change.
    const hasNews =
      changes !== this.savedChanges || (battle.phase === 'day' && battle.ticks !== this.savedTick);
    this.savedOrders = ordersGiven;
    if (this.isClosed || !hasNews) return false;
    this.savedChanges = changes;
    this.savedTick = battle.ticks;
    this.ticksSinceSave = 0;
    return true;
  }

  private pack(): string | undefined {
    this.packing = undefined;
    return this.tryPacking(() => packBattle(this.resumePoint));
  }

  private packOn(): void {
    const { packing } = this;
    if (!packing) return;
    const step = this.tryPacking(() => packing.steps.next());
    if (step && !step.done) return;
    this.packing = undefined;
    this.write(packing.moment, step?.value);
  }

  /** Packing throws on a state that could not be read back. Play goes on, and the last good save stays. */
  private tryPacking<Packed>(pack: () => Packed): Packed | undefined {
    try {
      return pack();
    } catch {
      if (!this.hasFailedToPack) this.context.report('battleNotStored');
      this.hasFailedToPack = true;
      return undefined;
    }
  }

  private write(moment: Moment, state: string | undefined, pay?: (save: Save) => void): void {
    if (this.isClosed) return;
    const isOurs = this.context.progressTracker.write((save) => {
      if (hasMovedOn(save, this.stored)) return false;
      this.setup.noteSave?.(save);
      pay?.(save);
      const store = this.isFinished ? finishBattle : keepBattle;
      if (state) store(save, this.nextRevision(moment, state));
      else if (this.isFinished) dropBattle(save, this.stored.id);
      return true;
    });
    if (isOurs) {
      // A phone may reload a tab that was out of sight, and should then come back here.
      this.showAddress();
      // The write itself may have reached a goal.
      this.saveNotes();
    } else {
      this.isClosed = true;
      this.context.report('battleElsewhere');
    }
  }

  private nextRevision(moment: Moment, state: string): Omit<SavedBattle, 'checksum'> {
    const { mission, route, haul } = this.setup;
    const { id, revision } = this.stored;
    this.stored = { id, revision: revision + 1, isGlance: moment.isGlance };
    return {
      ...this.stored,
      ...moment,
      route,
      name: mission.name,
      savedAt: Date.now(),
      haul,
      notes: this.takeNotes(),
      state,
      morning: this.isFinished ? undefined : this.morning,
    };
  }

  private showAddress(): void {
    if (this.isAddressShown) return;
    this.isAddressShown = true;
    this.context.showRoute(this.routeBack);
  }

  private get routeBack(): Route {
    const { route } = this.setup;
    return route.mode === 'expedition' ? route : { ...route, resume: this.stored.id };
  }

  private get moment(): Moment {
    const { battle, controller } = this.parts;
    const { day, phase, ticks } = battle;
    return {
      day,
      isNight: phase !== 'day',
      isLost: phase === 'lost',
      isGlance: this.stored.isGlance && controller.ordersGiven === 0 && ticks < GLANCE_TICKS,
    };
  }

  private get resumePoint(): ResumePoint {
    const { battle, camera, selection, controller } = this.parts;
    const { daySpeed: speed } = this.parts.gameSpeed;
    const view = { ...camera.view, selected: selection.things.map(({ id }) => id), speed };
    const { undoPoints, heldDeeds } = controller.history;
    return { mission: this.setup.mission, battle, undoPoints, heldDeeds, view };
  }
}
