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
import { BattleAutosave } from './BattleAutosave';
import { BattleContext } from './BattleContext';
import { BattlePreview } from './BattlePreview';
import type { BattleSetup } from './BattleSetup';
import { BoardPointer } from './BoardPointer';
import type { Box } from './boxes';
import { CellCursor } from './CellCursor';
import { Film } from './Film';
import { HandOver } from './HandOver';
import { keyboardPan, pressFilmKey, pressKey } from './keys';
import { tacticsSnapshot, type TacticsSnapshot } from './snapshot';
import { Tips } from './Tips';
import { isLessonDue, Tutorial } from './Tutorial';

/** The ending is watched for this long before the result covers it. */
const ENDING_TICKS = 60;
/** How often the HUD catches up with the day's clock and its news. */
const REFRESH_TICKS = 15;
/** How often a still mouse looks again at what has walked under it. */
const HOVER_TICKS = 3;

export class TacticsSession implements Session {
  readonly parts: BattleContext;
  readonly battlePreview: BattlePreview;
  readonly tutorial?: Tutorial;
  readonly tips?: Tips;
  /** How many of the battle's ticks the last tick played. */
  pace = 0;
  /** The view sets this, to tell the probe where its labels are. */
  drawnLabels: () => readonly Box[] = () => [];
  /** What this battle has earned. */
  reward: Reward;
  readonly autosave?: BattleAutosave;
  readonly film?: Film;
  private readonly pointer: BoardPointer;
  private readonly cursor: CellCursor;
  private readonly handOver: HandOver;
  private readonly autopilot?: Autopilot;
  private ticks = 0;
  private ticksOver = 0;

  constructor(
    readonly context: SessionContext,
    readonly setup: BattleSetup,
  ) {
    const { resumed } = setup;
    const notes = resumed?.saved.notes;
    const battle =
      resumed?.battle ?? createBattle(setup.mission, setup.difficulty, setup.preparation);
    const parts = new BattleContext(battle, context.viewport, resumed);
    const { controller } = parts;
    this.parts = parts;
    this.battlePreview = new BattlePreview(this.parts);
    this.pointer = new BoardPointer(this.parts);
    this.cursor = new CellCursor(this.parts, this.pointer);
    this.handOver = new HandOver(parts);
    this.reward = notes?.reward ?? { gems: 0 };
    controller.history.heldDeeds = resumed?.heldDeeds ?? [];
    parts.gameSpeed.setDaySpeed(resumed?.view.speed ?? parts.gameSpeed.daySpeed);
    if (this.isOver) this.ticksOver = ENDING_TICKS;

    if (setup.film) this.film = new Film(controller, setup.film);
    else if (context.flags.autopilot) this.autopilot = new Autopilot(BALANCED);
    else this.autosave = new BattleAutosave(context, setup, parts, () => this.notes);
    const { autosave } = this;
    context.progressTracker.beginChapter(notes?.goals);
    if (setup.record && autosave)
      watchBattle(controller, context.progressTracker, () => !autosave.isStale);
    if (isLessonDue(context, setup, battle))
      this.tutorial = new Tutorial(parts, context.profile, notes?.skills);
    const isAttended = !context.flags.probe && autosave !== undefined;
    if (isAttended) this.tips = new Tips(parts, context.profile);
    parts.prompts.asksUnbidden = isAttended;
    if (parts.gameSpeed.isPaused && this.tutorial?.needsTime) parts.gameSpeed.setPaused(false);
    controller.events.subscribe((event) => this.onEvent(event));
  }

  tick(): void {
    const { parts } = this;
    const { controller, camera } = parts;
    this.ticks++;
    camera.tick(keyboardPan(parts.dialogs.current ? new Set() : this.context.heldKeys));
    controller.ageRefusal();
    if (this.isOver && ++this.ticksOver === ENDING_TICKS) this.onEndingSeen();
    camera.terrain = parts.battle.board;
    if (this.ticks % HOVER_TICKS === 0) this.pointer.followMouse();
    this.cursor.follow();

    this.tutorial?.tick();
    parts.prompts.tick();
    parts.savingUp.consider(parts.buildMode.purchase);

    this.pace = parts.dialogs.current ? 0 : (this.film?.pace ?? parts.gameSpeed.tick());
    for (let played = 0; played < this.pace; played++) {
      if (this.autopilot && controller.takesOrders)
        controller.give(this.autopilot.decide(parts.battle));
      this.film?.giveOrders();
      // The rest of this tick's speed must not be spent once the wait is over.
      if (parts.savingUp.giveOrders() === 'done') break;
      if (this.tutorial?.holdsClock) parts.battle.daylightTicks++;
      if (parts.prompts.holdBackDusk()) break;
      controller.advance();
    }
    this.handOver.tick();
    parts.director.tick();
    this.tips?.tick(!this.tutorial?.isTeaching && !parts.prompts.isOpeningDay);
    const isClockRunning = parts.battle.phase === 'day' && this.pace > 0;
    if ((isClockRunning || controller.isHudBehind) && this.ticks % REFRESH_TICKS === 0)
      controller.refresh();
    this.autosave?.tick();
  }

  onGesture(gesture: Gesture): void {
    if (!this.isOver) this.pointer.onGesture(gesture);
  }

  onKey(press: KeyPress): boolean {
    if (this.isOver) return this.onKeyWhenOver(press);
    if (this.film && !this.parts.dialogs.current)
      return pressFilmKey(this.parts, this.cursor, this.film, press);
    if (!pressKey(this.parts, this.cursor, press)) return false;
    this.cursor.follow();
    return true;
  }

  /** A night needs no pause: it waits for the player by itself. */
  suspend(): void {
    if (this.film) this.film.isPaused.value = true;
    else if (this.parts.battle.phase === 'day') this.parts.gameSpeed.setPaused(true);
    this.autosave?.save();
  }

  openMenu(): void {
    this.parts.dialogs.open('menu');
  }

  /** Brings back the tips, and the lesson if it is due. */
  showTips(): void {
    this.context.profile.update(({ tactics }) => (tactics.hidesLesson = false));
    this.parts.controller.refresh();
  }

  /** Gives the battle up, so that it is not offered again. */
  abandon(): void {
    this.parts.controller.settle();
    this.autosave?.abandon();
  }

  /** An order has lost the battle, and the player has yet to undo it or accept that. */
  get canUndoLoss(): boolean {
    return this.parts.battle.phase === 'lost' && this.parts.controller.canUndo;
  }

  undoLoss(): void {
    if (!this.canUndoLoss) return;
    this.ticksOver = 0;
    this.parts.turns.undo();
    if (!this.parts.selection.hero) this.handOver.offerHero();
  }

  acceptLoss(): void {
    if (!this.canUndoLoss) return;
    this.parts.controller.settle();
    this.record();
  }

  snapshot(): TacticsSnapshot {
    return tacticsSnapshot(this.parts, this.drawnLabels());
  }

  get showsResult(): boolean {
    return this.ticksOver >= ENDING_TICKS;
  }

  private get isOver(): boolean {
    return isOver(this.parts.battle);
  }

  private get notes(): BattleNotes {
    return {
      reward: this.reward,
      goals: this.context.progressTracker.lately.map(({ id }) => id),
      bestToBeat: this.setup.bestToBeat,
      skills: this.tutorial?.skills,
    };
  }

  private onEndingSeen(): void {
    const { expedition } = this.setup;
    if (this.autopilot && expedition) expedition.finishAutopilotIsland(this.parts.battle);
    this.parts.controller.refresh();
  }

  private onKeyWhenOver({ code }: KeyPress): boolean {
    const isUndo = this.canUndoLoss && actionsFor(bindings.peek().tactics, code).includes('undo');
    if (isUndo) this.undoLoss();
    return isUndo;
  }

  private onEvent(event: BattleEvent): void {
    this.parts.gameSpeed.follow(event);
    if (event.type === 'lost' && this.canUndoLoss) {
      if (this.autopilot) this.acceptLoss();
      else this.autosave?.save();
    } else if (event.type === 'dawnBroke' || event.type === 'won' || event.type === 'lost') {
      this.record();
    }
  }

  private record(): void {
    const { autosave, setup, parts } = this;
    const { progressTracker } = this.context;
    const earlier = this.reward.gems;
    autosave?.saveMilestone((save) => {
      const reward = setup.record?.(save, parts.battle, earlier);
      if (reward) this.reward = { ...reward, gems: earlier + reward.gems };
      // A haul outlasts a defeat, so that trying again costs no second run.
      if (setup.haul && parts.battle.phase === 'won') spendHaul(save, setup.haul);
    });
    if (this.reward.gems === earlier) return;
    progressTracker.add({ gems: this.reward.gems - earlier });
    progressTracker.flush();
    autosave?.saveNotes();
  }
}
