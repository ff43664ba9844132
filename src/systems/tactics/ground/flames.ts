import { clamp } from '../../core/numbers';
import { pointBetween, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { structureOf, type Missile } from '../content/buildings';
import { atArmsLength } from '../terrain/range';

/** How near to a flame a shot must pass, squared: over its cell, or one beside it. */
const REACH_SQUARED = 2;

function flamesOf({ buildings }: Battle): Building[] {
  return buildings.filter(({ kind, built }) => built && structureOf(kind).flame);
}

export function isBesideFlame(battle: Battle, at: Point): boolean {
  return flamesOf(battle).some((flame) => atArmsLength(battle.board, flame, at));
}

/** Whether a shot between two places passes near enough to a flame to catch. */
export function passesFlame(flame: Point, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((flame.x - from.x) * dx + (flame.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const nearest = pointBetween(from, to, clamp(along, 0, 1));
  const [offX, offY] = [nearest.x - flame.x, nearest.y - flame.y];
  return offX * offX + offY * offY <= REACH_SQUARED;
}

export function canCatch(missile: Missile | null | undefined): boolean {
  return missile === 'arrow' || missile === 'bolt';
}

export function isShotAlight(
  battle: Battle,
  missile: Missile | null,
  from: Point,
  to: Point,
): boolean {
  return canCatch(missile) && flamesOf(battle).some((flame) => passesFlame(flame, from, to));
}
