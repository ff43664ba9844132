import { BADGE_LOOKS } from '../../app/tactics/looks/badges';
import { lookOf, portraitOf } from '../../app/tactics/looks/index';
import { PATCH_LOOKS } from '../../app/tactics/looks/patches';
import { arrivalOn, isUnit, type Thing } from '../../app/tactics/things';
import { paragraph, withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { keysOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { canWorkersReach } from '../../systems/tactics/building/access';
import type { Building, Works } from '../../systems/tactics/building/building';
import { priceOf, priceRiseEach } from '../../systems/tactics/building/prices';
import { ralliersOf, strikeDamage } from '../../systems/tactics/combat/strikes';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import { ELITE_SPITE } from '../../systems/tactics/content/effects/badges';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { DEPOSITS, SALVAGE } from '../../systems/tactics/content/resources';
import { drummersOf, wardersOf } from '../../systems/tactics/effects/queries';
import {
  battleStats,
  buildingStats,
  enemyStats,
  fullHealthOf,
} from '../../systems/tactics/effects/stats';
import { hasStatus } from '../../systems/tactics/effects/status';
import { eliteOf } from '../../systems/tactics/elites';
import type { Events } from '../../systems/tactics/events';
import { patchAt } from '../../systems/tactics/ground/patches';
import { byId, keepOf } from '../../systems/tactics/lookup';
import { loadOf, poundsOn, speedOf, type Load } from '../../systems/tactics/movement/load';
import { bearsBell } from '../../systems/tactics/salvage';
import { cellAt } from '../../systems/tactics/terrain/board';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { isBuilding, type Victim } from '../../systems/tactics/victim';
import { isLastNight } from '../../systems/tactics/waves';
import { patchDetail, statusLine, theNameOf, thingDetail } from '../wording/almanac';
import { enemyNameOf, traitOf } from './describeElite';
import { statsOfGoods, type Stat } from './Stats';

/** What the card says. */
export interface Description {
  readonly icon: IconName;
  readonly title: string;
  readonly stats: readonly Stat[];
  readonly detail: string;
  /** The boons that the order would set off. */
  readonly boons?: readonly Boon[];
  /** It warns that a hero or the mission will be lost. */
  readonly isGrave?: boolean;
  /** It says nothing new, so a small screen leaves it out. */
  readonly isRoutine?: boolean;
}

const words = TEXT.tactics;

function entryOf(battle: Battle, kind: Thing['kind']): Description {
  const title = words.things[kind].name;
  const detail = thingDetail(kind, battle);
  return { icon: lookOf({ kind }).icon, title, detail, stats: [] };
}

export function healthOf(battle: Battle, victim: Victim): Stat {
  return {
    icon: 'heart',
    label: words.health,
    value: `${victim.health}/${fullHealthOf(battle, victim)}`,
  };
}

function conditionOf(battle: Battle, hero: Hero, load: Load): string {
  if (hero.health <= 0) return words[isLastNight(battle) ? 'fallenForGood' : 'fallen'];
  if (load !== 'light' && hero.carrying.length > 0)
    return bearsBell(hero) ? words.bearsBell : words.laden({ load: words.loads[load] });
  if (battle.phase === 'day' && hero.activity !== 'waiting') return words.activities[hero.activity];
  return hero.drawn ? words.drawn : words.sheathed;
}

function describeHero(battle: Battle, hero: Hero): Description {
  const load = loadOf(battle, hero);
  return {
    ...entryOf(battle, hero.kind),
    icon: portraitOf(hero),
    detail: conditionOf(battle, hero, load),
    stats: [
      healthOf(battle, hero),
      { icon: 'boot', label: words.speed, value: speedOf(battle, hero) },
      {
        icon: 'weight',
        label: words.load,
        value: words.pounds({ pounds: poundsOn(battle, hero) }),
        short: load !== 'light',
      },
    ],
  };
}

function statusLines(holder: Victim): string[] {
  return keysOf(words.statuses)
    .filter((status) => hasStatus(holder, status))
    .map((status) => statusLine(status));
}

function intentOf(battle: Battle, enemy: Enemy, roundEnd: Events): string {
  if (!enemy.mark || enemyStats(battle, enemy).strike === 'burst') return '';
  const start = roundEnd.findIndex((event) => event.type === 'struck' && event.enemy === enemy.id);
  if (start < 0) {
    const isSlain = roundEnd.some((event) => event.type === 'slain' && event.enemy.id === enemy.id);
    return isSlain ? words.diesFirst : '';
  }
  const rest = roundEnd.slice(start + 1);
  const next = rest.findIndex(({ type }) => type === 'struck');
  const blows = (next < 0 ? rest : rest.slice(0, next)).flatMap((event) =>
    event.type === 'harmed' && event.harm.cause === 'strike' ? event : [],
  );
  const [blow] = blows;
  if (!blow) return words.willMiss;
  const victim = byId([...battle.heroes, ...battle.enemies, ...battle.buildings], blow.target);
  if (!victim || blows.length > 1) return words.willStrikeAll({ things: blows.length });
  return words.willStrike({ what: theNameOf(victim), damage: blow.harm.amount });
}

function describeEnemy(battle: Battle, enemy: Enemy, roundEnd: Events): Description {
  const entry = entryOf(battle, enemy.kind);
  const { rooted, wardRange } = enemyStats(battle, enemy);
  if (rooted) return { ...entry, stats: [healthOf(battle, enemy)] };
  const statuses = statusLines(enemy);
  const elite = eliteOf(enemy);
  const ralliers = ralliersOf(battle, enemy).length;
  const lines =
    wardersOf(battle, enemy).length > 0
      ? [words.warded({ range: wardRange })]
      : [
          intentOf(battle, enemy, roundEnd),
          ralliers > 0 && words.rallied({ damage: ralliers }),
          drummersOf(battle, enemy).length > 0 && words.drummed,
          elite && traitOf(elite.badge),
          elite && !enemy.mark && TEXT.elites.spite({ spite: ELITE_SPITE }),
          statuses.length === 0 && entry.detail,
        ];
  return {
    ...entry,
    title: enemyNameOf(enemy),
    detail: paragraph([...statuses, ...lines]),
    stats: [
      healthOf(battle, enemy),
      { icon: 'attack', label: words.damage, value: strikeDamage(battle, enemy) },
      { icon: 'boot', label: words.speed, value: enemyStats(battle, enemy).speed },
      ...(elite
        ? [{ icon: BADGE_LOOKS[elite.badge].icon, label: TEXT.elites.rank, value: elite.rank }]
        : []),
    ],
  };
}

function weaponStats(battle: Battle, building: Building): Stat[] {
  const { weapon, trap } = buildingStats(battle, building);
  const damage = weapon?.damage ?? trap;
  return damage ? [{ icon: 'attack', label: words.damage, value: damage }] : [];
}

function progressOf(battle: Battle, building: Building, { points, total }: Works): string {
  const percent = Math.floor((100 * points) / total);
  const progress = building.built ? words.upgrading({ percent }) : words.underWay({ percent });
  if (battle.workers.length === 0) return paragraph([progress, words.noWorkers]);
  if (!canWorkersReach(battle, building)) return paragraph([progress, words.walledIn]);
  return paragraph([progress, battle.phase === 'day' ? words.workersCome : words.waitsForMorning]);
}

function describeBuilding(battle: Battle, building: Building): Description {
  const entry = entryOf(battle, building.kind);
  const { works, built, tier } = building;
  const isPastRepair = building === keepOf(battle) && !battleStats(battle).mendsKeep;
  return {
    ...entry,
    title: tier > 0 ? words.upgraded({ name: entry.title }) : entry.title,
    detail:
      statusLines(building).join(' ') ||
      (works
        ? progressOf(battle, building, works)
        : paragraph([entry.detail, isPastRepair && words.keepLasts])),
    stats: built ? [healthOf(battle, building), ...weaponStats(battle, building)] : [],
  };
}

export function describeBlueprint(battle: Battle, kind: BuildingKind, pieces = 1): Description {
  const { wood, stone } = priceOf(battle, kind);
  const entry = entryOf(battle, kind);
  const rise = priceRiseEach(battle, kind);
  return {
    ...entry,
    detail: paragraph([entry.detail, rise > 0 && words.growsDearer({ percent: rise })]),
    stats: statsOfGoods({ wood: wood * pieces, stone: stone * pieces }, battle.stock),
  };
}

/** `roundEnd` is what ending the turn would bring, which is where an enemy's intent is read from. */
export function describeThing(battle: Battle, thing: Thing, roundEnd: Events = []): Description {
  if (isBuilding(thing)) return describeBuilding(battle, thing);
  if (isUnit(thing)) {
    if (thing.role === 'hero') return describeHero(battle, thing);
    if (thing.role === 'enemy') return describeEnemy(battle, thing, roundEnd);
    const stats = statsOfGoods({ wood: 0, stone: 0, [thing.pack.resource]: thing.pack.amount });
    return { ...entryOf(battle, thing.kind), stats, detail: words.activities[thing.activity] };
  }
  if ('amount' in thing) {
    return {
      ...entryOf(battle, thing.kind),
      stats: statsOfGoods({ wood: 0, stone: 0, [DEPOSITS[thing.kind].resource]: thing.amount }),
    };
  }
  if (thing.kind === 'boat') return entryOf(battle, thing.kind);
  const { goods, pounds, throwable, workers } = SALVAGE[thing.kind];
  const gift = throwable ?? (workers ? 'worker' : undefined);
  const gifts: Stat[] = gift ? [{ icon: gift, label: words.gives, value: `+${workers ?? 1}` }] : [];
  const weight: Stat = { icon: 'weight', label: words.load, value: words.pounds({ pounds }) };
  return { ...entryOf(battle, thing.kind), stats: [...statsOfGoods(goods), ...gifts, weight] };
}

/** Who comes there next round, else what lies there, else the ground itself. */
export function describeCell(battle: Battle, at: Point): Description {
  const arrival = arrivalOn(battle, at);
  if (arrival) {
    const entry = entryOf(battle, arrival.kind);
    return {
      ...entry,
      title: words[arrival.at ? 'surfacesHere' : 'landsHere']({ name: entry.title }),
    };
  }
  const { ground, level, ramp } = cellAt(battle.board, at);
  const patch = patchAt(battle, at);
  const bare =
    ramp === null ? words.grounds[ground] : { name: words.ramp, detail: words.rampDetail };
  const { name: title, detail } = patch
    ? { name: words.patches[patch.kind].name, detail: patchDetail(patch.kind) }
    : bare;
  return {
    icon: patch ? PATCH_LOOKS[patch.kind].icon : 'flag',
    title: ground === 'water' ? title : withCommas([title, words.level({ level })]),
    detail: patch?.left ? paragraph([detail, words.burnsFor({ rounds: patch.left })]) : detail,
    stats: [],
  };
}
