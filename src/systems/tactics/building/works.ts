import { removeItem } from '../../core/lists';
import { ticksIn } from '../../core/time';
import { NO_EFFECTS } from '../../effects/held';
import { takeId, type Battle } from '../battle';
import type { Building, Works } from './building';
import { isUpgradable } from '../content/buildings';
import { addGoods, type Goods } from '../content/resources';
import { buildingStats } from '../effects/stats';
import type { BuildingStats } from '../effects/statTypes';
import type { Events } from '../events';
import { withCells } from '../terrain/board';
import { footprintOf, middleOf, type Plot } from './footprint';
import { boardWithSite } from './placement';

// Every good that enters or leaves a building passes through this file, and is settled once.

/** An unfinished site falls to any blow. */
const SITE_HEALTH = 1;

/** Puts a building on the board with no work done and nothing paid. */
export function addBuilding(battle: Battle, plot: Plot, built: boolean): Building {
  const building: Building = {
    ...plot,
    id: takeId(battle),
    built,
    tier: 0,
    health: built ? buildingStats(battle, plot).health : SITE_HEALTH,
    effects: NO_EFFECTS,
    works: null,
    paid: { wood: 0, stone: 0 },
  };
  battle.buildings.push(building);
  battle.board = boardWithSite(battle.board, plot, building.id);
  return building;
}

export function beginWorks(
  battle: Battle,
  building: Building,
  tier: BuildingStats,
  events: Events,
): void {
  addGoods(battle.stock, tier.cost, -1);
  building.works = { points: 0, total: ticksIn(tier.seconds), cost: { ...tier.cost } };
  events.push({ type: 'sitePlaced', building });
}

export function finishWorks(
  battle: Battle,
  building: Building,
  works: Works,
  events: Events,
): void {
  const wounds = building.built ? buildingStats(battle, building).health - building.health : 0;
  events.push({ type: building.built ? 'upgraded' : 'built', building });
  if (building.built) building.tier = 1;
  else battle.tally.built++;
  building.built = true;
  building.health = buildingStats(battle, building).health - wounds;
  building.works = null;
  addGoods(building.paid, works.cost);
}

export function upgradeOf(battle: Battle, building: Building): BuildingStats | undefined {
  const { kind, built, tier, works } = building;
  const canUpgrade = built && tier === 0 && !works && isUpgradable(kind);
  return canUpgrade ? buildingStats(battle, { ...building, tier: 1 }) : undefined;
}

/** Half of what it cost, less its damage, and all of any work still in hand. */
export function saleValue(battle: Battle, building: Building): Goods {
  const share = (paid: number): number =>
    Math.floor((paid * building.health) / (2 * buildingStats(battle, building).health));
  const value = { wood: share(building.paid.wood), stone: share(building.paid.stone) };
  if (building.works) addGoods(value, building.works.cost);
  return value;
}

export function sellBuilding(battle: Battle, building: Building, events: Events): void {
  const goods = saleValue(battle, building);
  removeBuilding(battle, building);
  addGoods(battle.lost, goods, -1);
  addGoods(battle.stock, goods);
  events.push({ type: building.built ? 'sold' : 'cancelled', building });
  events.push({ type: 'stocked', at: middleOf(building), goods, gems: 0 });
}

/** Refunds work in hand in full. A site goes with it; a building being upgraded stays. */
export function cancelWorks(
  battle: Battle,
  building: Building,
  works: Works,
  events: Events,
): void {
  if (!building.built) {
    sellBuilding(battle, building, events);
    return;
  }
  building.works = null;
  addGoods(battle.stock, works.cost);
  events.push({ type: 'stocked', at: middleOf(building), goods: works.cost, gems: 0 });
}

/** Frees its cells, and writes off all that was in it. */
export function removeBuilding(battle: Battle, building: Building): void {
  removeItem(battle.buildings, building);
  battle.board = withCells(battle.board, footprintOf(building), { building: null, passage: 'all' });
  addGoods(battle.lost, building.paid);
  if (building.works) addGoods(battle.lost, building.works.cost);
}

/** The battle as it will stand at dusk if the workers finish every site and repair. */
export function withWorksDone(battle: Battle): Battle {
  const buildings = battle.buildings.map((building) => {
    const tier = building.built && building.works ? 1 : building.tier;
    return {
      ...building,
      tier,
      built: true,
      health: buildingStats(battle, { ...building, tier }).health,
    };
  });
  return { ...battle, buildings };
}
