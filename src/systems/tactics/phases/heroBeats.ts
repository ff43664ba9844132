import type { Battle, Beat } from '../battle';
import { isIdle, tickJobs } from '../behaviours/jobs';
import { strikeAtLeavingHero } from '../combat/freeStrikes';
import { areaOf, resolveAction } from '../combat/heroActions';
import { createCombat } from '../effects/createCombat';
import { actionStats } from '../effects/stats';
import type { Events } from '../events';
import { byId, cellOf } from '../lookup';
import { beginPose, faceAtOnce } from '../movement/body';

/** The blow lands, or the arrow leaves, halfway through. */
export const ACTION_TICKS = 32;
const ARROW_TICKS = 12;
const LOB_TICKS = 30;

export function playHeroMove(
  battle: Battle,
  beat: Extract<Beat, { kind: 'heroMove' }>,
  events: Events,
): boolean {
  const hero = byId(battle.heroes, beat.hero);
  if (!hero) return true;
  if (battle.beatTicks === 0) strikeAtLeavingHero(battle, hero, events);
  if (hero.health <= 0) {
    hero.waypoints = [];
    return true;
  }
  if (!hero.pose) tickJobs(battle, [hero], events);
  if (!isIdle(hero)) return false;
  createCombat(battle, events).fire('walked', { subject: hero, stops: beat.stops ?? [] });
  return true;
}

export function playAction(
  battle: Battle,
  beat: Extract<Beat, { kind: 'action' }>,
  events: Events,
): boolean {
  const hero = byId(battle.heroes, beat.hero);
  if (!hero) return true;
  const { action, at } = beat;
  const stats = actionStats(battle, hero, action);
  const { missile, lobbed } = stats;
  const release = ACTION_TICKS / 2;
  const flight = !missile ? 0 : lobbed ? LOB_TICKS : ARROW_TICKS;
  if (battle.beatTicks === 0) {
    faceAtOnce(hero, at);
    beginPose(hero, action, ACTION_TICKS);
  }
  if (missile && battle.beatTicks === release) {
    for (const to of missile === 'arrow' ? areaOf(battle, hero, stats, at) : [at]) {
      events.push({
        type: 'shot',
        shooter: hero.id,
        missile,
        from: cellOf(hero),
        to,
        ticks: flight,
      });
    }
  }
  if (battle.beatTicks === release + flight) resolveAction(battle, hero, action, at, events);
  return battle.beatTicks >= ACTION_TICKS + flight;
}
