import { samePoint } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { idleJob } from '../behaviours/idle';
import { takeJob } from '../behaviours/jobs';
import { doorsteps } from '../building/footprint';
import { heal } from '../combat/harm';
import { createCombat } from '../effects/createCombat';
import { battleStats, fullHealthOf } from '../effects/stats';
import type { Events } from '../events';
import { cellOf, hordeOf, keepOf, nestsOf } from '../lookup';
import { dismissHomeless } from '../spawn';
import { bearsBell, dropSalvage, fadeFleetingSalvage } from '../salvage';
import type { Hero } from '../units';
import { dealNextWaves } from '../waves';
import { withdraw } from './hordeMove';

function canStillSend(battle: Battle, landing: number): boolean {
  return (
    !battle.landings[landing]?.nest || nestsOf(battle).some((nest) => nest.landing === landing)
  );
}

export function breakDawn(battle: Battle, events: Events): void {
  const combat = createCombat(battle, events);
  const stillAfloat = battle.waves[battle.day - 1]?.splice(0) ?? [];
  // Survivors come back with the next wave, so stalling only borrows time.
  for (const { kind, landing } of [...hordeOf(battle), ...stillAfloat]) {
    if (canStillSend(battle, landing)) battle.waves[battle.day]?.push({ kind, landing, round: 1 });
  }
  for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
  fadeFleetingSalvage(battle, events);
  for (const bearer of battle.heroes.filter(bearsBell)) dropSalvage(battle, bearer, events);

  dismissHomeless(battle, events);

  battle.phase = 'day';
  battle.day++;
  dealNextWaves(battle);
  battle.round = 0;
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
  combat.fireForAll('dawn');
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
