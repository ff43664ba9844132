import { leastBy, sumOf } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { middleOf, nearestPart, type Plot } from '../building/footprint';
import { priceOf } from '../building/prices';
import { upgradeOf } from '../building/works';
import type { Command } from '../commands/command';
import { isArmament, structureOf, type BuildingKind } from '../content/buildings';
import { addGoods, covers, type Goods } from '../content/resources';
import { battleStats, buildingStats } from '../effects/stats';
import { byId } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { rangeBetween } from '../terrain/range';
import { isLastNight } from '../waves';
import { bestBarrier, bestReinforcement } from './barriers';
import { bestDefence, towerForNest } from './defences';
import { bestSite, frontsOf, homeOf, type Front } from './sites';
import type { Style } from './style';

/** With less day than this left, a new building would not be finished. */
const LAST_CALL_TICKS = ticksIn(8);
/** For this long before that, it buys what it can afford. */
const CHANGE_TICKS = ticksIn(2);
/** With less than this share of the day left, a house would not repay itself. */
const GROWTH_SHARE = 2 / 3;
export const THINK_TICKS = 30;
const RETHINK_TICKS = ticksIn(6);
const MOST_HOUSES = 2;
/** Half-cells from the nearest trees to a store, past which a storehouse pays. */
const LONG_HAUL = 9;

function costOf(battle: Battle, commands: readonly Command[]): Goods {
  const cost = { wood: 0, stone: 0 };
  for (const command of commands) {
    const building =
      command.type === 'upgrade' ? byId(battle.buildings, command.building) : undefined;
    const tier =
      command.type === 'build'
        ? { cost: priceOf(battle, command.kind) }
        : building && upgradeOf(battle, building);
    if (tier) addGoods(cost, tier.cost);
  }
  return cost;
}

/** A bot's day: it decides on one thing at a time, and saves up for it. */
export class Builder {
  private saving?: { day: number; commands: Command[] };
  private barriers = { day: 0, laid: 0, reinforced: 0 };

  constructor(private readonly style: Style) {}

  decide(battle: Battle): Command[] {
    if (this.style.builds.length === 0 || battle.daylightTicks < LAST_CALL_TICKS) return [];
    if (this.barriers.day !== battle.day)
      this.barriers = { day: battle.day, laid: 0, reinforced: 0 };
    if (this.saving?.day !== battle.day)
      this.saving = { day: battle.day, commands: this.nextWish(battle) };
    const { commands } = this.saving;
    const cost = costOf(battle, commands);
    if (covers(battle.stock, cost)) {
      // With nothing worth building, it looks again only now and then.
      if (commands.length > 0 || battle.daylightTicks % RETHINK_TICKS < THINK_TICKS)
        this.saving = undefined;
      return commands;
    }
    if (battle.daylightTicks < LAST_CALL_TICKS + CHANGE_TICKS) return this.spendChange(battle);
    const lacks = (resource: keyof Goods): number =>
      Math.max(0, cost[resource] - battle.stock[resource]);
    const stonePercent =
      lacks('stone') * 1.5 > lacks('wood') ? 50 : battle.stock.stone > cost.stone + 8 ? 0 : 25;
    const isDue = battle.daylightTicks % RETHINK_TICKS === 0;
    return isDue && stonePercent !== battle.stonePercent ? [{ type: 'split', stonePercent }] : [];
  }

  /** There is no time left to save for the wish. On the last day, goods in store defend nothing. */
  private spendChange(battle: Battle): Command[] {
    if (!isLastNight(battle)) return [];
    const kinds = this.style.builds.filter(
      (kind) => battle.buildable.includes(kind) && covers(battle.stock, priceOf(battle, kind)),
    );
    const wish = bestDefence(battle, frontsOf(battle), kinds, !this.style.plansAhead, battle.stock);
    return wish ? [wish.command] : [];
  }

  private nextWish(battle: Battle): Command[] {
    const fronts = frontsOf(battle);
    const kinds = this.style.builds.filter((kind) => battle.buildable.includes(kind));
    const isWeapon = (kind: BuildingKind): boolean =>
      isArmament(kind) && buildingStats(battle, { kind }).weapon !== undefined;
    // A wall is only worth the time that it gives the weapons behind it.
    const hasWeapons = battle.buildings.filter(({ kind }) => isWeapon(kind)).length > battle.day;
    const wantsWeapons = kinds.some(isWeapon);
    const wish =
      this.growth(battle, fronts, kinds) ??
      (this.style.fights || !wantsWeapons ? undefined : towerForNest(battle)?.command) ??
      (hasWeapons || !wantsWeapons ? this.ramparts(battle, fronts, kinds) : undefined) ??
      bestDefence(battle, fronts, kinds, !this.style.plansAhead)?.command;
    return [wish ?? []].flat();
  }

  private growth(
    battle: Battle,
    fronts: readonly Front[],
    kinds: readonly BuildingKind[],
  ): Command | undefined {
    const owned = (kind: BuildingKind): number =>
      battle.buildings.filter((building) => building.kind === kind).length;
    const home = homeOf(battle);
    const routeCells = fronts.flatMap(({ cells }) => cells);
    const safety = (plot: Plot): number =>
      Math.min(5, ...routeCells.map((cell) => rangeBetween(nearestPart(plot, cell), cell)));
    const site = (kind: BuildingKind, worthOf: (plot: Plot) => number): Command | undefined =>
      kinds.includes(kind) ? bestSite(battle, kind, worthOf)?.command : undefined;
    const isEarly = battle.daylightTicks > ticksIn(battleStats(battle).daySeconds) * GROWTH_SHARE;
    const isLastDay = battle.day === battle.waves.length;

    if (
      isEarly &&
      !isLastDay &&
      owned('house') < Math.min(MOST_HOUSES, battle.day + battle.waves.length - 2)
    ) {
      const house = site('house', (plot) => safety(plot) * 3 - leastCost(middleOf(plot), home));
      if (house) return house;
    }
    const haulFrom = (store: Plot): number => {
      const trees = battle.deposits.filter(({ kind }) => kind === 'tree');
      const hauls = trees
        .map((tree) => leastCost(tree, nearestPart(store, tree)))
        .sort((a, b) => a - b);
      return sumOf(hauls.slice(0, battle.workers.length), (haul) => haul) / battle.workers.length;
    };
    const stores = battle.buildings.filter(({ kind }) => structureOf(kind).store);
    if (
      isEarly &&
      haulFrom(leastBy(stores, haulFrom) ?? { ...home, kind: 'keep', facing: 0 }) > LONG_HAUL
    ) {
      const storehouse = site('storehouse', (plot) => safety(plot) * 0.5 - haulFrom(plot));
      if (storehouse) return storehouse;
    }
    const needsShrine = this.style.fights && isLastDay && battle.day > 2 && owned('shrine') === 0;
    return needsShrine
      ? site('shrine', (plot) => Math.min(2, safety(plot)) * 4 - leastCost(middleOf(plot), home))
      : undefined;
  }

  private ramparts(
    battle: Battle,
    fronts: readonly Front[],
    kinds: readonly BuildingKind[],
  ): Command[] | undefined {
    const { barriers, style } = this;
    if (!kinds.includes('wall')) return undefined;
    const barrier =
      barriers.laid < style.barriersADay
        ? bestBarrier(battle, fronts, kinds.includes('gate'))
        : undefined;
    if (barrier) {
      barriers.laid++;
      return barrier;
    }
    const stone =
      barriers.reinforced < style.barriersADay ? bestReinforcement(battle, fronts) : undefined;
    if (stone) barriers.reinforced++;
    return stone && [stone];
  }
}
