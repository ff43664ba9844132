import { headingTo, offsetBy, SIDES, stepAcross, stepAlong } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { isDamaged, isMendable } from '../building/footprint';
import type { ActionKind } from '../content/actions';
import { createCombat } from '../effects/createCombat';
import type { Edge, Harm } from '../effects/harmTypes';
import { actionStats, fullHealthOf } from '../effects/stats';
import type { ActionStats } from '../effects/statTypes';
import type { Events } from '../events';
import { isShotAlight } from '../ground/flames';
import { buildingAt, enemyAt, heroAt } from '../lookup';
import { contains, neighboursOf } from '../terrain/board';
import {
  atArmsLength,
  cellsAround,
  inSight,
  MOST_RANGE_BONUS,
  rangeBetween,
  rangeBonus,
  straightPath,
} from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { isBuilding } from '../victim';
import { barrelsOn, rollBarrel } from './barrels';
import { harmWith, heightEdge, isFlanking, isShieldedFrom } from './edges';
import { applyStatus, destroy, heal, inflict } from './harm';
import { MANOEUVRES } from './manoeuvres';
import { applyTumble, tumbleBy } from './shove';

export type AimRefusal =
  'outOfRange' | 'noLineOfSight' | 'noTarget' | 'needsOpenGround' | 'pastRepair';

function rangeRefusal(
  { board }: Battle,
  from: Point,
  action: ActionStats,
  at: Point,
): AimRefusal | undefined {
  if (!contains(board, at)) return 'outOfRange';
  if (action.range === 0) return samePoint(from, at) ? undefined : 'outOfRange';
  if (action.range === 1) return atArmsLength(board, from, at) ? undefined : 'outOfRange';
  const range = action.range + (action.missile ? rangeBonus(board, from, at) : 0);
  if (rangeBetween(from, at) > range) return 'outOfRange';
  return action.lobbed || inSight(board, from, at) ? undefined : 'noLineOfSight';
}

/** The cells that an action aimed at one cell comes down on. */
export function areaOf({ board }: Battle, from: Point, action: ActionStats, at: Point): Point[] {
  const withinArm = (cell: Point): boolean => atArmsLength(board, from, cell);
  switch (action.area) {
    case 'cell':
      return [at];
    case 'arc':
      return [-45, 0, 45]
        .map((turn) => offsetBy(from, stepAlong(headingTo(from, at) + turn)))
        .filter(withinArm);
    case 'cross':
      return [at, ...SIDES.map((side) => offsetBy(at, stepAcross(side)))].filter((cell) =>
        contains(board, cell),
      );
    case 'line':
      // The furthest comes first, so that a shove has room for each.
      return straightPath(from, at).reverse();
    case 'ring':
      return neighboursOf(board, from).filter(withinArm);
  }
}

function patientAt(battle: Battle, action: ActionStats, at: Point): Hero | Building | undefined {
  const hero = heroAt(battle, at);
  if (action.heals && hero && hero.health < fullHealthOf(battle, hero)) return hero;
  const building = buildingAt(battle, at);
  return action.repairs && building && isMendable(battle, building) ? building : undefined;
}

export function enemiesHit(battle: Battle, from: Point, action: ActionStats, at: Point): Enemy[] {
  if (action.damage === 0) return [];
  return areaOf(battle, from, action, at).flatMap((cell) => enemyAt(battle, cell) ?? []);
}

function barrelsHit(battle: Battle, from: Point, action: ActionStats, at: Point): Building[] {
  return action.damage === 0 ? [] : barrelsOn(battle, areaOf(battle, from, action, at));
}

export function aimRefusal(
  battle: Battle,
  from: Point,
  action: ActionStats,
  at: Point,
): AimRefusal | undefined {
  const refusal = rangeRefusal(battle, from, action, at);
  if (refusal) return refusal;
  if (action.manoeuvre) {
    const { suits, isOnGround } = MANOEUVRES[action.manoeuvre];
    if (suits(battle, from, at)) return undefined;
    return isOnGround ? 'needsOpenGround' : 'noTarget';
  }
  const hasEffect =
    patientAt(battle, action, at) ??
    enemiesHit(battle, from, action, at)[0] ??
    barrelsHit(battle, from, action, at)[0];
  if (hasEffect) return undefined;
  const building = action.repairs ? buildingAt(battle, at) : undefined;
  return building && isDamaged(battle, building) ? 'pastRepair' : 'noTarget';
}

/** Every cell that the action could be aimed at, whether or not anything is there. */
export function cellsInRange(battle: Battle, from: Point, action: ActionStats): Point[] {
  return cellsAround(battle.board, from, action.range + MOST_RANGE_BONUS).filter(
    (cell) => !rangeRefusal(battle, from, action, cell),
  );
}

export function harmTo(battle: Battle, hero: Hero, action: ActionStats, enemy: Enemy): Harm {
  const edges: Edge[] = action.lobbed ? [] : heightEdge(battle, hero, enemy);
  if (action.range === 1 && isFlanking(battle, hero, enemy)) edges.push('flank');
  if (action.missile === 'arrow' && !action.lobbed && isShieldedFrom(battle, enemy, hero))
    edges.push('shield');
  return {
    ...harmWith(action.damage, 'hero', edges),
    ...(action.missile && { missile: action.missile }),
  };
}

/** The moment that the action lands. */
export function resolveAction(
  battle: Battle,
  hero: Hero,
  kind: ActionKind,
  at: Point,
  events: Events,
): void {
  const combat = createCombat(battle, events);
  const action = actionStats(battle, hero, kind);
  const cells = areaOf(battle, hero, action, at);
  events.push({ type: 'acted', hero: hero.id, action: kind, cells });
  if (action.manoeuvre) MANOEUVRES[action.manoeuvre].run(combat, hero, at);
  const patient = patientAt(battle, action, at);
  if (patient) heal(combat, patient, isBuilding(patient) ? action.repairs : action.heals);
  const blows = enemiesHit(battle, hero, action, at).map((enemy) => ({
    enemy,
    harm: { ...harmTo(battle, hero, action, enemy), action: kind },
  }));
  for (const barrel of barrelsHit(battle, hero, action, at)) {
    if (barrel.health <= 0) continue;
    if (action.shove > 0 && action.force === 'away') rollBarrel(combat, barrel, hero, action.shove);
    else destroy(combat, barrel);
    if (isShotAlight(battle, action.missile, hero, barrel)) combat.cover('burning', [barrel]);
  }
  for (const { enemy, harm } of blows) {
    if (isShotAlight(battle, action.missile, hero, enemy)) applyStatus(combat, enemy, 'burning');
    // The shove comes first, so that a bloater can be sent away to burst.
    if (action.shove > 0)
      applyTumble(combat, enemy, tumbleBy(battle, hero, action, at, enemy), hero);
    const before = enemy.health;
    inflict(combat, enemy, harm, hero);
    if (action.applies && enemy.health < before) applyStatus(combat, enemy, action.applies, hero);
  }
  if (action.leaves) combat.cover(action.leaves, cells);
}
