import { ticksIn } from '../core/time';
import type { Battle } from './battle';
import { boonAmount, type Boons } from './content/boons';
import { DIFFICULTIES } from './content/difficulties';
import { HEROES, type HeroKind } from './content/heroes';
import { addGoods } from './content/resources';
import { healthIn, PLAIN_LOADOUT, poundsOf, type Loadout } from './loadout';
import { keepOf } from './lookup';
import { loadFor } from './movement/load';
import type { Activity, Worker } from './units';

/** What the player brings to a mission. */
export interface Preparation {
  readonly loadouts: Readonly<Partial<Record<HeroKind, Loadout>>>;
  readonly boons: Boons;
}

const WITH_TOOLS: readonly Activity[] = ['chopping', 'quarrying', 'building', 'repairing'];

/** Nobody sets out with more than a heavy load, which leaves every hero able to lift salvage. */
export function canSetOut(kind: HeroKind, loadout: Loadout): boolean {
  return loadFor(HEROES[kind].strength, poundsOf(kind, loadout)) !== 'staggering';
}

/** The hero's own, unless it has none or could not set out with it. */
export function loadoutFor(loadouts: Preparation['loadouts'], kind: HeroKind): Loadout {
  const loadout = loadouts[kind];
  return loadout && canSetOut(kind, loadout) ? loadout : PLAIN_LOADOUT;
}

/** Applies it to a battle that has not begun. */
export function prepare(battle: Battle, { loadouts, boons }: Preparation): void {
  battle.boons = boons;
  battle.daylightTicks = fullDayTicks(battle);
  addGoods(battle.stock, { wood: 1, stone: 1 }, boonAmount(boons, 'stores'));
  for (const hero of battle.heroes) {
    hero.loadout = loadoutFor(loadouts, hero.kind);
    hero.health = healthIn(hero.kind, hero.loadout.armour) + boonAmount(boons, 'vigour');
    hero.fullHealth = hero.health;
  }
  const keep = keepOf(battle);
  if (!keep) return;
  keep.health += boonAmount(boons, 'masonry');
  keep.fullHealth = keep.health;
}

export function fullDayTicks({ difficulty, boons }: Battle): number {
  return ticksIn(DIFFICULTIES[difficulty].daySeconds + boonAmount(boons, 'daylight'));
}

/** Better tools give those at work a second go, on an evenly spread share of ticks. */
export function workersWithSecondGo({ ticks, boons, workers }: Battle): Worker[] {
  const percent = boonAmount(boons, 'tools');
  const isDue = (ticks * percent) % 100 < percent;
  return isDue ? workers.filter(({ activity }) => WITH_TOOLS.includes(activity)) : [];
}
