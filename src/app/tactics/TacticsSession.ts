import type { Gesture } from '../../platform/input/gestures';
import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import { spendHaul } from '../../systems/progress/haul';
import type { BattleNotes, Reward } from '../../systems/progress/savedBattles';
import { Autopilot } from '../../systems/tactics/autopilot/Autopilot';
import { BALANCED } from '../../systems/tactics/autopilot/style';
import { isOver } from '../../systems/tactics/battle';
import { createBattle } from '../../systems/tactics/createBattle';
import type { BattleEvent } from '../../systems/tactics/events';
import { bindings } from '../controls/bindings';
import { watchBattle } from '../progress/watchBattle';
import type { Session, SessionContext } from '../Session';
import { beginTurn, followEvent, passToNextHero } from './attention';
import { BattleKeeper } from './BattleKeeper';
import { BoardPointer } from './BoardPointer';
import { CellCursor } from './CellCursor';
import { keyboardPan, pressKey } from './keys';
import { isLessonDue, Lesson } from './Lesson';
import type { Outing } from './Outing';
import { Outlook } from './Outlook';
import { snapshotOf, type TacticsSnapshot } from './snapshot';
import { Table } from './Table';

/** The ending is watched for this long before the result covers it. */
const ENDING_TICKS = 60;
/** How often the HUD catches up with the day's clock and its news. */
const REFRESH_TICKS = 15;
/** How often a still mouse looks again at what has walked under it. */
const HOVER_TICKS = 3;

export class TacticsSession implements Session {
  readonly table: Table;
  readonly outlook: Outlook;
  readonly lesson?: Lesson;
  /** How many of the battle's ticks the last tick played. */
  pace = 0;
  /** What this battle has earned. */
  reward: Reward;
  readonly keeper?: BattleKeeper;
  private readonly pointer: BoardPointer;
  private readonly cursor: CellCursor;
  private readonly autopilot?: Autopilot;
  private ticks = 0;
  private ticksOver = 0;

  constructor(
    readonly context: SessionContext,
    readonly outing: Outing,
  ) {
    const { resumed } = outing;
    const notes = resumed?.saved.notes;
    const battle =
      resumed?.battle ?? createBattle(outing.mission, outing.difficulty, outing.preparation);
    const table = new Table(battle, context.viewport, resumed);
    const { conductor } = table;
    this.table = table;
    this.outlook = new Outlook(this.table);
    this.pointer = new BoardPointer(this.table);
    this.cursor = new CellCursor(this.table, this.pointer);
    this.reward = notes?.reward ?? { gems: 0 };
    conductor.history.heldDeeds = resumed?.heldDeeds ?? [];
    table.gameSpeed.setDaySpeed(resumed?.view.speed ?? table.gameSpeed.daySpeed);
    if (this.isOver) this.ticksOver = ENDING_TICKS;

    if (context.flags.autopilot) this.autopilot = new Autopilot(BALANCED);
    else this.keeper = new BattleKeeper(context, outing, table, () => this.notes);
    const { keeper } = this;
    context.chronicle.beginChapter(notes?.goals);
    if (outing.record && keeper) watchBattle(conductor, context.chronicle, () => !keeper.isStale);
    if (isLessonDue(context, outing, battle))
      this.lesson = new Lesson(table, context.profile, notes?.skills);
    if (table.gameSpeed.isPaused && this.lesson?.needsTime) table.gameSpeed.setPaused(false);
    conductor.events.subscribe((event) => this.onEvent(event));
  }

  tick(): void {
    const { table } = this;
    const { conductor, camera } = table;
    this.ticks++;
    camera.tick(keyboardPan(table.dialogs.current ? new Set() : this.context.heldKeys));
    conductor.ageRefusal();
    if (this.isOver && ++this.ticksOver === ENDING_TICKS) conductor.refresh();
    if (this.ticks % HOVER_TICKS === 0) this.pointer.followMouse();
    this.cursor.follow();

    this.lesson?.tick();
    const wasBusy = this.isBusy();
    this.pace = table.dialogs.current ? 0 : table.gameSpeed.ticksPerTick;
    for (let played = 0; played < this.pace; played++) {
      if (this.autopilot && conductor.takesOrders)
        conductor.give(this.autopilot.decide(table.battle));
      if (this.lesson?.holdsClock) table.battle.daylightTicks++;
      conductor.advance();
    }
    if (wasBusy && !this.isBusy()) passToNextHero(table);
    if (table.battle.phase === 'day' && this.pace > 0 && this.ticks % REFRESH_TICKS === 0)
      conductor.refresh();
    this.keeper?.tick();
  }

  onGesture(gesture: Gesture): void {
    if (!this.isOver) this.pointer.onGesture(gesture);
  }

  onKey(press: KeyPress): boolean {
    if (this.isOver) return this.onKeyWhenOver(press);
    if (!pressKey(this.table, this.cursor, press)) return false;
    this.cursor.follow();
    return true;
  }

  /** A night needs no pause: it waits for the player by itself. */
  suspend(): void {
    if (this.table.battle.phase === 'day') this.table.gameSpeed.setPaused(true);
    this.keeper?.save();
  }

  openMenu(): void {
    this.table.dialogs.open('menu');
  }

  /** Gives the battle up, so that it is not offered again. */
  abandon(): void {
    this.table.conductor.settle();
    this.keeper?.abandon();
  }

  /** An order has lost the battle, and the player has yet to undo it or accept that. */
  get canUndoLoss(): boolean {
    return this.table.battle.phase === 'lost' && this.table.conductor.canUndo;
  }

  undoLoss(): void {
    if (!this.canUndoLoss) return;
    this.ticksOver = 0;
    this.table.turns.undo();
    beginTurn(this.table);
  }

  acceptLoss(): void {
    if (!this.canUndoLoss) return;
    this.table.conductor.settle();
    this.record();
  }

  snapshot(): TacticsSnapshot {
    return snapshotOf(this.table);
  }

  get showsResult(): boolean {
    return this.ticksOver >= ENDING_TICKS;
  }

  private get isOver(): boolean {
    return isOver(this.table.battle);
  }

  private isBusy(): boolean {
    return !this.table.conductor.takesOrders;
  }

  private get notes(): BattleNotes {
    return {
      reward: this.reward,
      goals: this.context.chronicle.lately.map(({ id }) => id),
      bestToBeat: this.outing.bestToBeat,
      skills: this.lesson?.skills,
    };
  }

  private onKeyWhenOver({ code }: KeyPress): boolean {
    const isUndo = this.canUndoLoss && actionsFor(bindings.peek().tactics, code).includes('undo');
    if (isUndo) this.undoLoss();
    return isUndo;
  }

  private onEvent(event: BattleEvent): void {
    followEvent(this.table, event);
    if (event.type === 'lost' && this.canUndoLoss) {
      if (this.autopilot) this.acceptLoss();
      else this.keeper?.save();
    } else if (event.type === 'dawnBroke' || event.type === 'won' || event.type === 'lost') {
      this.record();
    }
  }

  private record(): void {
    const { keeper, outing, table } = this;
    const { chronicle } = this.context;
    const earlier = this.reward.gems;
    keeper?.saveMilestone((save) => {
      const reward = outing.record?.(save, table.battle);
      if (reward) this.reward = { ...reward, gems: earlier + reward.gems };
      // A haul outlasts a defeat, so that trying again costs no second run.
      if (outing.haul && table.battle.phase === 'won') spendHaul(save, outing.haul);
    });
    if (this.reward.gems === earlier) return;
    chronicle.add({ gems: this.reward.gems - earlier });
    chronicle.flush();
    keeper?.saveNotes();
  }
}
