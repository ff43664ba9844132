import type { ClipName } from '../../platform/art/generated';
import { wrapWhole } from '../../systems/core/numbers';
import { NO_HOLDER } from '../../systems/effects/held';
import { baseEnemyStats, heroStats } from '../../systems/tactics/effects/stats';
import { hasStatus } from '../../systems/tactics/effects/status';
import { isThrowable } from '../../systems/tactics/loadout';
import { swingPhase } from '../../systems/tactics/movement/body';
import type { Activity, Enemy, Hero, Unit, Worker } from '../../systems/tactics/units';
import type { Art } from '../drawing/Art';
import type { Frame } from '../drawing/Clip';

/** What a unit's animation goes by, besides the unit itself. */
export interface AnimationState {
  /** Cells walked so far, which keeps its feet from sliding at any speed. */
  readonly walked: number;
  readonly seconds: number;
  readonly battleTicks: number;
  /** How far through flinching, or falling, it is. */
  readonly hurt: number | undefined;
  readonly fell: number | undefined;
}

/** A little under the size that they are baked at, so that a crowd hides less of itself. */
export const UNIT_SCALE = 0.82;

/** A nest overflows its cell a little, to stand out among trees and rocks. */
export function scaleOf({ kind }: Pick<Unit, 'kind'>): number {
  return kind === 'nest' ? 1.2 : UNIT_SCALE;
}

const CELLS_PER_STRIDE = 1.45;
const BREATHS_PER_SECOND = 0.75;
const TOOLS: Partial<Record<Activity, ClipName>> = {
  chopping: 'worker/chop',
  quarrying: 'worker/build',
  building: 'worker/build',
  repairing: 'worker/build',
};

/** Five facings are baked, from toward the viewer to away, and the other three are mirrored. */
export function viewOf(facing: number, turn: number): { view: number; mirrored: boolean } {
  const octant = wrapWhole(Math.round((45 - facing - turn * 90) / 45), 8);
  return octant <= 4 ? { view: octant, mirrored: false } : { view: 8 - octant, mirrored: true };
}

export function frameOf(art: Art, unit: Unit, view: number, moment: AnimationState): Frame {
  const isWalking = unit.step?.forced === false;
  const cycle = isWalking
    ? moment.walked / CELLS_PER_STRIDE
    : moment.seconds * BREATHS_PER_SECOND + unit.id * 0.31;
  const gait = { isWalking, cycle, view };
  if (unit.role === 'worker') return workerFrame(art, unit, gait, moment);
  return unit.role === 'hero'
    ? heroFrame(art, unit, gait, moment)
    : enemyFrame(art, unit, gait, moment);
}

interface Gait {
  readonly isWalking: boolean;
  readonly cycle: number;
  readonly view: number;
}

export function isHauling(worker: Worker): boolean {
  return worker.activity === 'hauling' && worker.pack.amount > 0;
}

function workerFrame(
  art: Art,
  worker: Worker,
  { isWalking, cycle, view }: Gait,
  moment: AnimationState,
): Frame {
  const tool = TOOLS[worker.activity];
  if (tool && !isWalking)
    return art.clip(tool).looped(swingPhase(moment.battleTicks, worker), view);
  if (isHauling(worker)) return art.clip('worker/carry').looped(isWalking ? cycle : 0, view);
  return art.clip(isWalking ? 'worker/walk' : 'worker/idle').looped(cycle, view);
}

function heroFrame(
  art: Art,
  hero: Hero,
  { isWalking, cycle, view }: Gait,
  { hurt, fell }: AnimationState,
): Frame {
  const { kind, pose, drawn } = hero;
  if (hero.health <= 0) return art.clipOf(kind, 'fall').played(fell ?? 1, view);
  if (pose) {
    const clip =
      pose.name === heroStats(NO_HOLDER, hero).attack
        ? art.clipOf(kind, 'attack')
        : art.optionalClip(`${kind}/${isThrowable(pose.name) ? 'throw' : pose.name}`);
    // Repairs borrow the reach of drawing a weapon.
    return (clip ?? art.clipOf(kind, 'sheathe')).played(pose.elapsed / pose.duration, view);
  }
  if (hero.carrying.length > 0)
    return art.clipOf(kind, 'carry').looped(isWalking ? cycle : 0, view);
  if (hurt !== undefined && !isWalking) return art.clipOf(kind, 'hurt').played(hurt, view);
  return art
    .clip(`${kind}/${isWalking ? 'walk' : 'idle'}${drawn ? '-drawn' : ''}`)
    .looped(cycle, view);
}

function enemyFrame(
  art: Art,
  enemy: Enemy,
  { isWalking, cycle, view }: Gait,
  { hurt }: AnimationState,
): Frame {
  const { kind, pose } = enemy;
  if (kind === 'nest') {
    const isBattered = enemy.health * 2 <= baseEnemyStats(kind).health;
    return art.clip(isBattered ? 'nest/damaged' : 'nest/idle').looped(cycle);
  }
  if (pose?.name === 'special') {
    const played = pose.elapsed / pose.duration;
    // The Ram gallops, and the Mire King slams before he summons.
    if (kind === 'slagRam') return art.clip('slagRam/special').looped(played * 3, view);
    if (kind === 'paleQueen') return art.clip('paleQueen/special').played(played, view);
    if (kind === 'mireKing' && played > 0.7)
      return art.clip('mireKing/special').played(0.4 + (played - 0.7) * 2, view);
    return art.clipOf(kind, 'attack').played(played, view);
  }
  if (hasStatus(enemy, 'stunned') && hurt === undefined)
    return art.clipOf(kind, 'hurt').still(view);
  if (hurt !== undefined || enemy.step?.forced)
    return art.clipOf(kind, 'hurt').played(hurt ?? 0, view);
  if (pose) return art.clipOf(kind, 'attack').played(pose.elapsed / pose.duration, view);
  if (isWalking) return art.clipOf(kind, 'walk').looped(cycle, view);
  return enemy.mark
    ? art.clipOf(kind, 'ready').looped(cycle * 3, view)
    : art.clipOf(kind, 'idle').looped(cycle, view);
}
