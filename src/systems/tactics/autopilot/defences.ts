import { itemAt, leastBy, sumOf } from '../../core/lists';
import { samePoint } from '../../core/point';
import type { Battle } from '../battle';
import { lineOfFire, weaponReaches } from '../building/coverage';
import { footprintOf, nearestPart, type Plot } from '../building/footprint';
import { priceOf } from '../building/prices';
import { upgradeOf } from '../building/works';
import { isTrap, type BuildingKind } from '../content/buildings';
import type { Goods } from '../content/resources';
import { buildingStats } from '../effects/stats';
import { arrivalStats } from '../elites';
import { buildingAt, nestsOf } from '../lookup';
import { indexOf } from '../terrain/board';
import { cellsAround, rangeBetween } from '../terrain/range';
import { bestSite, healthOn, type Front, type Wish } from './sites';

/** Rounds that an enemy is reckoned to stand before each building that it has to break. */
const ROUNDS_AT_A_WALL = 1.5;
/** How many others a shot is reckoned to catch in a crowd. */
const CROWD = { single: 0, line: 0.4, splash: 1.8 };
const BEACON_URGENCY = 1.6;
/** Stone takes longer to gather than wood. */
const effortFor = ({ wood, stone }: Goods): number => wood + stone * 1.5;

/** A guess at the damage that one weapon or trap would do to one front in a night. */
function damageTo(
  battle: Battle,
  plot: Plot,
  tier: 0 | 1,
  front: Front,
  covered: ReadonlySet<number>,
): number {
  const { weapon, health, trap = 0 } = buildingStats(battle, { kind: plot.kind, tier });
  const enemy = arrivalStats(battle, front);
  if (!weapon) {
    const isOnRoute = front.cells.some((cell) => samePoint(cell, plot));
    return isOnRoute ? trap * Math.min(health, front.count * 0.6) : 0;
  }
  const rounds = sumOf(front.cells.entries(), ([index, cell]) => {
    if (!covered.has(indexOf(battle.board, cell))) return 0;
    const next = front.cells[index + 1];
    const barrier = next && buildingAt(battle, next);
    return 1 / enemy.speed + (barrier && !isTrap(barrier.kind) ? ROUNDS_AT_A_WALL : 0);
  });
  const bystanders = Math.min(CROWD[weapon.aim], front.count * CROWD[weapon.aim] * 0.25);
  const shield = enemy.shieldArc > 0 && weapon.missile === 'arrow' ? 0.35 : 1;
  const perShot =
    Math.min(weapon.damage, enemy.health) + bystanders * (weapon.edgeDamage ?? weapon.damage);
  return perShot * rounds * shield;
}

/** Gives the damage that a building would do to each front. */
function damagesOn(
  battle: Battle,
  fronts: readonly Front[],
): (plot: Plot, tier: 0 | 1) => number[] {
  const { board } = battle;
  const trodden = [
    ...new Map(fronts.flatMap(({ cells }) => cells).map((at) => [indexOf(board, at), at])).values(),
  ];
  return (plot, tier) => {
    const { weapon } = buildingStats(battle, { kind: plot.kind, tier });
    const cells = !weapon
      ? []
      : weapon.aim === 'line'
        ? lineOfFire(board, plot, weapon)
        : trodden.filter((cell) => weaponReaches(board, plot, weapon, cell));
    const covered = new Set(cells.map((cell) => indexOf(board, cell)));
    return fronts.map((front) => damageTo(battle, plot, tier, front, covered));
  };
}

/** A guess at what the fort as it stands, with its works done, will do to each front. */
export function damageDealt(battle: Battle, fronts: readonly Front[]): number[] {
  const damages = damagesOn(battle, fronts);
  const standing = battle.buildings.map((building) =>
    damages(building, building.built && building.works ? 1 : building.tier),
  );
  return fronts.map((_, index) => sumOf(standing, (dealt) => itemAt(dealt, index)));
}

/** A front that makes for a beacon matters more, as a beacon is frailer than the keep. */
export function urgencyOf(battle: Battle, { cells }: Front): number {
  const end = cells.at(-1);
  return end && buildingAt(battle, end)?.kind === 'beacon' ? BEACON_URGENCY : 1;
}

/** The weapon, trap or upgrade that does most for its price against the fronts that are least covered. */
export function bestDefence(
  battle: Battle,
  fronts: readonly Front[],
  kinds: readonly BuildingKind[],
): Wish | undefined {
  const damages = damagesOn(battle, fronts);
  const dealt = damageDealt(battle, fronts);
  const needs = fronts.map(
    (front, index) =>
      (healthOn([front]) * urgencyOf(battle, front)) /
      (healthOn(fronts) / fronts.length + itemAt(dealt, index)),
  );
  const worthOf = (plot: Plot, tier: 0 | 1): number =>
    sumOf(damages(plot, tier).entries(), ([index, dealt]) => dealt * (needs[index] ?? 0));
  const routeCells = fronts.flatMap(({ cells }) => cells);
  const isExposed = (plot: Plot): boolean =>
    routeCells.some((cell) => rangeBetween(nearestPart(plot, cell), cell) <= 1);

  const sites = kinds.flatMap((kind) => {
    const { weapon, trap } = buildingStats(battle, { kind });
    if (!weapon && !trap) return [];
    const site = bestSite(battle, kind, (plot) => {
      // Traps side by side would only ever catch the same few.
      if (trap)
        return footprintOf(plot).some((cell) =>
          battle.buildings.some((other) => isTrap(other.kind) && rangeBetween(other, cell) < 3),
        )
          ? 0
          : worthOf(plot, 0);
      return worthOf(plot, 0) * (isExposed(plot) ? 0.6 : 1);
    });
    return site ? { ...site, worth: site.worth / effortFor(priceOf(battle, kind)) } : [];
  });
  const upgrades = battle.buildings.flatMap((building): Wish | [] => {
    const upgrade = upgradeOf(battle, building);
    if (!upgrade?.weapon) return [];
    const worth = (worthOf(building, 1) - worthOf(building, 0)) / effortFor(upgrade.cost);
    return { command: { type: 'upgrade', building: building.id }, worth };
  });
  return leastBy([...sites, ...upgrades], ({ worth }) => (worth > 0 ? -worth : Infinity));
}

/** For a bot whose heroes do not fight: a tower in reach of a nest that has too few on it. */
export function towerForNest(battle: Battle): Wish | undefined {
  const { board, aim } = battle;
  const { weapon } = buildingStats(battle, { kind: 'tower' });
  if (aim !== 'nests' || !weapon) return undefined;
  const towers = battle.buildings.filter(({ kind }) => kind === 'tower');
  const nest = nestsOf(battle).find(
    (at) => towers.filter((tower) => weaponReaches(board, tower, weapon, at)).length < battle.day,
  );
  if (!nest) return undefined;
  const places = cellsAround(board, nest, weapon.range + 1).filter((cell) =>
    weaponReaches(board, { ...cell, kind: 'tower', facing: 0 }, weapon, nest),
  );
  return bestSite(battle, 'tower', (plot) => rangeBetween(plot, nest), places);
}
