import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import type { Command } from '../commands/command';
import { cellOf, standingHeroes } from '../lookup';
import { isPlayersTurn } from '../phases/night';
import type { Hero } from '../units';
import { LESSON_WEAPON } from './cast';
import { approachCell, guardPost, nearestMark, quarry, towerSite, type IsClear } from './targets';

/** Their names are stored with a battle. */
export const SKILLS = ['walk', 'mark', 'move', 'attack', 'endTurn', 'undo'] as const;
export type Skill = (typeof SKILLS)[number];

/** The one thing to do next. `rising` is the wait for the first tower. */
export type LessonStep =
  | { readonly name: 'walk' | 'build' | 'rising' | 'mark' | 'move' | 'attack'; readonly at: Point }
  | { readonly name: 'callNight' | 'endTurn' | 'undo'; readonly at?: undefined };

export interface Pupil {
  readonly knows: ReadonlySet<Skill>;
  readonly canUndo: boolean;
  readonly isClear: IsClear;
}

/** Doing a thing unasked counts, and so does passing over a step that only informs. */
export function skillsShown(battle: Battle, command: Command, showing?: LessonStep): Skill[] {
  if (battle.phase === 'day') {
    const isHeroSent = command.type === 'move' || command.type === 'work';
    return isHeroSent && battle.heroes.some(({ id }) => id === command.unit) ? ['walk'] : [];
  }
  const passedOver: Skill[] =
    showing?.name === 'mark' || showing?.name === 'undo' ? [showing.name] : [];
  if (command.type === 'act') return [...passedOver, 'attack'];
  return command.type === 'move' || command.type === 'endTurn'
    ? [...passedOver, command.type]
    : passedOver;
}

function isOwnTower({ kind, works, paid }: Building): boolean {
  return kind === LESSON_WEAPON && (works !== null || paid.wood > 0);
}

function dayStep(battle: Battle, hero: Hero, { knows, isClear }: Pupil): LessonStep {
  const tower = battle.buildings.find(isOwnTower);
  if (tower) return tower.built ? { name: 'callNight' } : { name: 'rising', at: cellOf(tower) };
  const post = !knows.has('walk') && guardPost(battle, hero, isClear);
  if (post) return { name: 'walk', at: post };
  const site = towerSite(battle, isClear);
  return site ? { name: 'build', at: site } : { name: 'callNight' };
}

function nightStep(
  battle: Battle,
  hero: Hero,
  { knows, canUndo, isClear }: Pupil,
): LessonStep | undefined {
  const mark = !knows.has('mark') && nearestMark(battle, hero);
  if (mark) return { name: 'mark', at: mark };
  const foe = !knows.has('attack') && quarry(battle, hero);
  // Until the first blow, each turn's move is shown, so that the hero does meet the horde.
  const mustMove = !knows.has('move') || (!knows.has('attack') && !foe);
  const cell = mustMove && approachCell(battle, hero, isClear);
  if (cell) return { name: 'move', at: cell };
  if (foe) return { name: 'attack', at: foe };
  if (!knows.has('endTurn') || !knows.has('attack')) return { name: 'endTurn' };
  return canUndo && !knows.has('undo') ? { name: 'undo' } : undefined;
}

export function nextStep(battle: Battle, pupil: Pupil): LessonStep | undefined {
  const [hero] = standingHeroes(battle);
  if (!hero) return undefined;
  if (battle.phase === 'day') return battle.day === 1 ? dayStep(battle, hero, pupil) : undefined;
  return isPlayersTurn(battle) ? nightStep(battle, hero, pupil) : undefined;
}

/** These steps get nowhere while the day is paused. */
export function needsTime(step: LessonStep | undefined): boolean {
  return holdsClock(step) || step?.name === 'rising';
}

/** The day waits until the first tower has been placed. */
export function holdsClock(step: LessonStep | undefined): boolean {
  return step?.name === 'walk' || step?.name === 'build';
}
