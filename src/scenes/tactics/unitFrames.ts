import { ENEMY_LOOKS, type StrikePhase } from '../../app/tactics/looks/enemies';
import { heroLookOf } from '../../app/tactics/looks/heroes';
import { WORKER_LOOK } from '../../app/tactics/looks/worker';
import { UNIT_SCALE } from '../../app/tactics/looks/look';
import { statusLooksOf } from '../../app/tactics/looks/statuses';
import { itemAt } from '../../systems/core/lists';
import { lerp, progress, wrapWhole } from '../../systems/core/numbers';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import { swingPhase } from '../../systems/tactics/movement/body';
import type { Enemy, Hero, Unit, Worker } from '../../systems/tactics/units';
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
  /** How far out of the ground it has come. */
  readonly surfaced?: number;
}

export function scaleOf(unit: Unit): number {
  return unit.role === 'enemy' ? ENEMY_LOOKS[unit.kind].scale : UNIT_SCALE;
}

const CELLS_PER_STRIDE = 1.45;
const BREATHS_PER_SECOND = 0.75;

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
  const { clips, tools } = WORKER_LOOK;
  const tool = tools[worker.activity];
  if (tool && !isWalking)
    return art.clip(tool).looped(swingPhase(moment.battleTicks, worker), view);
  if (isHauling(worker)) return art.clip(clips.carry).looped(isWalking ? cycle : 0, view);
  return art.clip(isWalking ? clips.walk : clips.idle).looped(cycle, view);
}

function heroFrame(
  art: Art,
  hero: Hero,
  { isWalking, cycle, view }: Gait,
  { hurt, fell }: AnimationState,
): Frame {
  const { kind, pose, drawn } = hero;
  const { clips, poses } = heroLookOf(hero);
  if (hero.health <= 0) return art.clip(clips.fall).played(fell ?? 1, view);
  if (pose) {
    const clip = poses[pose.name];
    if (!clip) throw new Error(`The look of the ${kind} has no pose for ${pose.name}.`);
    return art.clip(clip).played(pose.elapsed / pose.duration, view);
  }
  if (hero.carrying.length > 0) return art.clip(clips.carry).looped(isWalking ? cycle : 0, view);
  if (hurt !== undefined && !isWalking) return art.clip(clips.hurt).played(hurt, view);
  if (drawn)
    return art.clip(isWalking ? clips['walk-drawn'] : clips['idle-drawn']).looped(cycle, view);
  return art.clip(isWalking ? clips.walk : clips.idle).looped(cycle, view);
}

function specialFrame(
  art: Art,
  phases: readonly StrikePhase[],
  played: number,
  view: number,
): Frame {
  const index = phases.findIndex(({ until }) => played <= until);
  const { until, clip, from, to } = itemAt(phases, index);
  const turns = lerp(from, to, progress(played, phases[index - 1]?.until ?? 0, until));
  return to > 1 ? art.clip(clip).looped(turns, view) : art.clip(clip).played(turns, view);
}

function enemyFrame(
  art: Art,
  enemy: Enemy,
  { isWalking, cycle, view }: Gait,
  { hurt, surfaced }: AnimationState,
): Frame {
  const { kind, pose } = enemy;
  const { clips, special, underground, tempo = 1 } = ENEMY_LOOKS[kind];
  if ('damaged' in clips) {
    const isBattered = enemy.health * 2 <= baseEnemyStats(kind).health;
    return art.clip(isBattered ? clips.damaged : clips.idle).looped(cycle);
  }
  if (underground && surfaced !== undefined) return art.clip(underground.surface).played(surfaced);
  if (pose && special)
    return specialFrame(art, special, Math.min(1, pose.elapsed / pose.duration), view);
  if (hurt !== undefined || enemy.step?.forced || statusLooksOf(enemy).some(({ reels }) => reels))
    return art.clip(clips.hurt).played(hurt ?? 0, view);
  if (pose) return art.clip(clips.attack).played(pose.elapsed / pose.duration, view);
  if (isWalking) return art.clip(clips.walk).looped(cycle, view);
  return enemy.mark
    ? art.clip(clips.ready).looped(cycle * 3, view)
    : art.clip(clips.idle).looped(cycle * tempo, view);
}
