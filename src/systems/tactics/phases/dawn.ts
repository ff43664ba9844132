import { itemAt, leastBy } from '../../core/lists';
import { samePoint } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { idleJob } from '../behaviours/idle';
import { takeJob } from '../behaviours/jobs';
import { dealOffer } from '../boons/offers';
import { doorsteps } from '../building/footprint';
import { flowFieldsOf } from '../combat/flowFields';
import { heal } from '../combat/harm';
import { restartClock } from '../commands/orderLog';
import { createCombat } from '../effects/createCombat';
import { battleStats, fullHealthOf } from '../effects/stats';
import { eliteOf, nextRankOf } from '../elites';
import type { Events } from '../events';
import { dealFinds, washAwayFinds } from '../finds';
import { clearPatches } from '../ground/patches';
import { cellOf, hordeOf, keepOf, nestsOf } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { regrowTrees } from '../regrowth';
import { bearsBell, dropSalvage, fadeFleetingSalvage } from '../salvage';
import { dismissHomeless } from '../spawn';
import type { Hero } from '../units';
import { dealNextWaves } from '../waves';
import { withdraw } from './hordeMove';

function canStillSend(battle: Battle, landing: number): boolean {
  return (
    !battle.landings[landing]?.nest || nestsOf(battle).some((nest) => nest.landing === landing)
  );
}

/** Survivors come back with the next wave, and those that were ashore may come back promoted. */
function regroup(battle: Battle): void {
  const { promotes, mostFronts } = battleStats(battle);
  const { landings, waves, day } = battle;
  const stillAfloat = waves[day - 1]?.splice(0) ?? [];
  const next = waves[day];
  if (!next) return;
  const survivors = hordeOf(battle).map((enemy) => ({
    ...enemy,
    elite: promotes ? nextRankOf(enemy) : eliteOf(enemy),
  }));
  const approach = flowFieldsOf(battle);
  const fronts = new Set(next.map(({ landing }) => landing));
  for (const { kind, landing: from, elite } of [...survivors, ...stillAfloat]) {
    if (!canStillSend(battle, from)) continue;
    if (fronts.size < mostFronts) fronts.add(from);
    const detour = (front: number): number => {
      const at = itemAt(landings, front);
      return approach({ kind }).costFrom(at) < Infinity
        ? leastCost(at, itemAt(landings, from))
        : Infinity;
    };
    const landing = fronts.has(from) ? from : leastBy(fronts, detour);
    next.push({ kind, landing: landing ?? from, round: 1, ...(elite && { elite }) });
  }
}

export function breakDawn(battle: Battle, events: Events): void {
  const combat = createCombat(battle, events);
  regroup(battle);
  for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
  fadeFleetingSalvage(battle, events);
  for (const bearer of battle.heroes.filter(bearsBell)) dropSalvage(battle, bearer, events);

  dismissHomeless(battle, events);

  battle.phase = 'day';
  battle.day++;
  restartClock(battle);
  dealNextWaves(battle);
  battle.round = 0;
  battle.marching = false;
  battle.daylightTicks = ticksIn(battleStats(battle).daySeconds);
  events.push({ type: 'dawnBroke' });

  for (const worker of battle.workers) {
    takeJob(worker, idleJob(null));
    worker.activity = 'waiting';
    events.push({ type: 'emerged', at: cellOf(worker) });
  }
  for (const hero of battle.heroes) {
    takeJob(hero, idleJob(null));
    hero.readyIn = {};
    if (hero.health > 0) heal(combat, hero, battleStats(battle).dawnHealing);
    else revive(battle, hero, events);
  }
  washAwayFinds(battle, events);
  regrowTrees(battle, events);
  dealFinds(battle);
  clearPatches(battle, events);
  combat.fireForAll('dawn');
  dealOffer(battle);
}

/** A fallen hero comes out of the keep, hurt. */
function revive(battle: Battle, hero: Hero, events: Events): void {
  const keep = keepOf(battle);
  const door = (keep ? doorsteps(battle.board, keep) : []).findLast(
    (cell) => !battle.heroes.some((other) => samePoint(other, cell)),
  );
  Object.assign(hero, door, { health: Math.ceil(fullHealthOf(battle, hero) / 2), drawn: false });
  events.push({ type: 'emerged', at: cellOf(hero) });
}
