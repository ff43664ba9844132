import type { InputDevice } from '../../platform/input/device';
import { samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { LESSON_WEAPON } from '../../systems/tactics/lesson/cast';
import {
  holdsClock,
  needsTime,
  nextStep,
  SKILLS,
  skillsShown,
  type LessonStep,
  type Skill,
} from '../../systems/tactics/lesson/steps';
import { standingHeroes } from '../../systems/tactics/lookup';
import type { Profile } from '../Profile';
import type { SessionContext } from '../Session';
import type { BattleContext } from './BattleContext';
import type { BattleSetup } from './BattleSetup';
import type { BuildGhost } from './BuildGhost';
import { targetAt } from './targetAt';

export type Control = 'portrait' | 'main' | 'tower' | 'confirm' | 'clock' | 'undo' | 'pause';

/** What is said, and the cell or the button that it is said about. */
export interface Pointer {
  readonly cue:
    LessonStep['name'] | 'select' | 'openTray' | 'pickTower' | 'placeHere' | 'confirm' | 'unpause';
  readonly at: Point | Control;
}

/** CSS pixels under a cell for the hand and its words, which from above would hide the hero. */
const HAND_ROOM = 130;

/** The lesson runs until its mission has been won. After day 1 it can be resumed, but not begun. */
export function isLessonDue(
  { flags, profile }: SessionContext,
  setup: BattleSetup,
  battle: Battle,
): boolean {
  if (!setup.teaches || flags.probe || flags.autopilot) return false;
  if (battle.day > 1 && !setup.resumed?.saved.notes?.skills) return false;
  const { tactics, journal } = profile.save.peek();
  // Elsewhere than the first mission, it is only for one who has never seen a dawn.
  if (!setup.campaign)
    return setup.resumed?.saved.notes?.skills !== undefined || !journal.deeds.nights;
  return !tactics.victories.some(({ map }) => map === setup.map);
}

/** Leads a new player through the first day and night, a pointer at a time. It refuses nothing. */
export class Tutorial {
  private readonly knows: Set<Skill>;
  private shown?: { step: LessonStep | undefined; key: string };
  /** Where the ghost appeared, which is not yet a choice of site. */
  private ghostStart?: { ghost: BuildGhost; at: Point };

  constructor(
    private readonly parts: BattleContext,
    private readonly profile: Profile,
    taught: readonly string[] = [],
  ) {
    this.knows = new Set(SKILLS.filter((skill) => taught.includes(skill)));
    parts.controller.taken.subscribe((taken) => {
      const skills: Skill[] =
        taken === 'undo' ? ['undo'] : skillsShown(parts.battle, taken, this.shown?.step);
      for (const skill of skills) this.knows.add(skill);
    });
  }

  private get isDismissed(): boolean {
    return this.profile.save.peek().tactics.hidesLesson;
  }

  get skills(): Skill[] {
    return SKILLS.filter((skill) => this.knows.has(skill));
  }

  /** The next step cannot be completed while the day is paused. */
  get needsTime(): boolean {
    return !this.isDismissed && needsTime(this.workOutStep(this.shown?.step));
  }

  get isTeaching(): boolean {
    return this.step !== undefined;
  }

  get holdsClock(): boolean {
    return holdsClock(this.step);
  }

  /** Follows the battle, and brings each new target into view. */
  tick(): void {
    const { controller, camera } = this.parts;
    const { isTrayOpen, ghost } = this.parts.buildMode;
    if (isTrayOpen || ghost) this.knows.add('walk');
    const key = [controller.changes, this.knows.size, camera.projection.turn].join();
    if (this.isDismissed || key === this.shown?.key) return;
    const last = this.shown?.step;
    const step = this.workOutStep(last);
    this.shown = { step, key };
    if (step?.at && step.name !== last?.name) {
      if (controller.battle.phase === 'day')
        controller.battle.heroes.forEach((hero) => camera.reveal(hero));
      const { width, height } = camera.viewport.peek();
      const hasRoom = width < height && controller.battle.phase === 'day';
      camera.reveal(step.at, hasRoom ? HAND_ROOM / camera.zoom : undefined);
    }
    controller.refresh();
  }

  /** The player has read the step that only informs. */
  acknowledge(): void {
    this.knows.add('mark');
  }

  /** Hides the tips too. */
  dismiss(): void {
    this.profile.update(({ tactics }) => (tactics.hidesLesson = true));
    this.parts.controller.refresh();
  }

  pointer(device: InputDevice): Pointer | undefined {
    const { step, parts } = this;
    if (!step || parts.dialogs.current) return undefined;
    if (step.name === 'build') return this.buildPointer(step.at, device);
    if (parts.buildMode.ghost || parts.buildMode.isTrayOpen) return undefined;
    if (parts.gameSpeed.isPaused && needsTime(step)) return { cue: 'unpause', at: 'pause' };
    if (device === 'touch' && parts.orders.validPlan) return { cue: 'confirm', at: 'confirm' };
    switch (step.name) {
      case 'walk':
      case 'move':
      case 'attack': {
        const isSelected = parts.selection.hero === standingHeroes(parts.battle)[0];
        return isSelected ? { cue: step.name, at: step.at } : { cue: 'select', at: 'portrait' };
      }
      case 'rising':
      case 'mark':
        return { cue: step.name, at: step.at };
      case 'callNight':
        return { cue: step.name, at: 'clock' };
      case 'endTurn':
        return { cue: step.name, at: 'main' };
      case 'undo':
        return { cue: step.name, at: 'undo' };
    }
  }

  private get step(): LessonStep | undefined {
    return this.isDismissed ? undefined : this.shown?.step;
  }

  private workOutStep(last: LessonStep | undefined): LessonStep | undefined {
    const { parts, knows } = this;
    const { battle, camera, controller } = parts;
    if (!controller.takesOrders) return undefined;
    const isClear = (cell: Point): boolean => {
      const seen = targetAt(parts, camera.toScreen(cell));
      return !seen.thing && samePoint(seen.cell, cell);
    };
    const next = (allows: (cell: Point) => boolean): LessonStep | undefined =>
      nextStep(battle, { knows, canUndo: controller.canUndo, isClear: allows });
    // Workers pass by all day, and must not move a pointer that is already there.
    const stayed = holdsClock(last) && next((cell) => samePoint(cell, last?.at ?? cell));
    return stayed && stayed.name === last?.name ? stayed : next(isClear);
  }

  private buildPointer(site: Point, device: InputDevice): Pointer | undefined {
    const { ghost, isTrayOpen, showsShortTray } = this.parts.buildMode;
    const canPoint = device === 'touch' || device === 'mouse';
    if (isTrayOpen || (showsShortTray && canPoint)) return { cue: 'pickTower', at: 'tower' };
    if (!ghost) return { cue: 'openTray', at: 'main' };
    if (ghost.kind !== LESSON_WEAPON) return undefined;
    if (this.ghostStart?.ghost !== ghost) this.ghostStart = { ghost, at: ghost.at };
    const isChosen = samePoint(ghost.at, site) || !samePoint(ghost.at, this.ghostStart.at);
    return device === 'touch' && isChosen && ghost.plots.every(({ refusal }) => !refusal)
      ? { cue: 'placeHere', at: 'confirm' }
      : { cue: 'build', at: site };
  }
}
