import { itemAt, leastBy, sumOf } from '../../core/lists';
import { noiseAt } from '../../core/random';
import type { Battle } from '../battle';
import { weaponReaches } from '../building/coverage';
import { nearestPart, type Plot } from '../building/footprint';
import { priceOf } from '../building/prices';
import { upgradeOf } from '../building/works';
import { isArmament, isExpendable, structureOf, type BuildingKind } from '../content/buildings';
import { covers, type Goods } from '../content/resources';
import { buildingStats } from '../effects/stats';
import { buildingAt, isBeacon, nestsOf } from '../lookup';
import { cellsAround, rangeBetween } from '../terrain/range';
import { isLastNight } from '../waves';
import { DamageGuess } from './damageGuess';
import { bestSite, healthOn, type Front, type Wish } from './sites';

const BEACON_URGENCY = 1.6;
/** Stone takes longer to gather than wood. */
const effortFor = ({ wood, stone }: Goods): number => wood + stone * 1.5;

/** A guess at what the fort as it stands, with its works done, will do to each front. */
export function damageDealt(battle: Battle, fronts: readonly Front[]): number[] {
  const guess = new DamageGuess(battle, fronts);
  const standing = battle.buildings.map((building) =>
    guess.of(building, building.built && building.works ? 1 : building.tier),
  );
  return fronts.map((_, index) => sumOf(standing, (dealt) => itemAt(dealt, index)));
}

/** A front that makes for a beacon matters more, as a beacon is frailer than the keep. */
export function urgencyOf(battle: Battle, { cells }: Front): number {
  const end = cells.at(-1);
  const goal = end && buildingAt(battle, end);
  return goal && isBeacon(goal) ? BEACON_URGENCY : 1;
}

/** How far a rough eye may be out, either way, about what a site is worth. */
const ROUGHNESS = 0.7;

/** The weapon, trap or upgrade that does most for its price against the fronts that are least covered. */
export function bestDefence(
  battle: Battle,
  fronts: readonly Front[],
  kinds: readonly BuildingKind[],
  isRough = false,
  budget?: Goods,
): Wish | undefined {
  const guess = new DamageGuess(battle, fronts);
  const dealt = damageDealt(battle, fronts);
  // Damage counts for less, the more of a front's health is already spoken for.
  const needs = fronts.map(
    (front, index) =>
      (urgencyOf(battle, front) * healthOn([front])) /
      (healthOn([front]) + 2 * itemAt(dealt, index)),
  );
  const needed = (damages: number[]): number =>
    sumOf(damages.entries(), ([index, damage]) => damage * itemAt(needs, index));
  const worthOf = (plot: Plot, tier: 0 | 1): number => needed(guess.of(plot, tier));
  const routeCells = fronts.flatMap(({ cells }) => cells);
  const isExposed = (plot: Plot): boolean =>
    routeCells.some((cell) => rangeBetween(nearestPart(plot, cell), cell) <= 1);
  const siteWorth = (plot: Plot): number => {
    const worth = structureOf(plot.kind).flame ? needed(guess.ofFlame(plot)) : worthOf(plot, 0);
    if (worth === 0) return 0;
    if (!isExpendable(plot.kind)) return worth * (isExposed(plot) ? 0.6 : 1);
    // Traps side by side would catch the same few.
    const crowding = battle.buildings.filter(
      (other) => isExpendable(other.kind) && rangeBetween(other, plot) < 3,
    );
    return worth / (1 + 2 * crowding.length);
  };
  const sites = kinds.filter(isArmament).flatMap((kind) => {
    const site = bestSite(
      battle,
      kind,
      (plot) =>
        siteWorth(plot) *
        (isRough ? 1 + ROUGHNESS * (2 * noiseAt(plot.x, plot.y, battle.nextId) - 1) : 1),
    );
    // What is used up in a night is worth less than what lasts.
    const lasting = isExpendable(kind) && !isLastNight(battle) ? 0.7 : 1;
    return site
      ? { ...site, worth: (site.worth * lasting) / effortFor(priceOf(battle, kind)) }
      : [];
  });
  const upgrades = battle.buildings.flatMap((building): Wish | [] => {
    const upgrade = upgradeOf(battle, building);
    if (!upgrade?.weapon || (budget && !covers(budget, upgrade.cost))) return [];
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
