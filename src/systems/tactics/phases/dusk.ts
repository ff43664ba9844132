import { samePoint, type Point } from '../../core/point';
import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { idleJob } from '../behaviours/idle';
import { takeJob, tickJobs } from '../behaviours/jobs';
import { noteNewTurn } from '../chronicle';
import { createCombat } from '../effects/createCombat';
import type { Events } from '../events';
import { washAwayFinds } from '../finds';
import { cellOf, enemyAt } from '../lookup';
import { beginPose, displace } from '../movement/body';
import { nearestCell } from '../movement/paths';
import { NO_REGION, regionAt } from '../terrain/regions';
import type { Hero } from '../units';

const SHORTEST_DUSK = ticksIn(1.5);
const LONGEST_DUSK = ticksIn(4);
const STANCE_TICKS = 20;

export function setStance(battle: Battle, hero: Hero, drawn: boolean, events: Events): void {
  hero.drawn = drawn;
  beginPose(hero, drawn ? 'draw' : 'sheathe', STANCE_TICKS);
  events.push({ type: 'stanceChanged', hero: hero.id, drawn });
  if (drawn) createCombat(battle, events).fire('drew', { subject: hero });
}

export function beginNight(battle: Battle, events: Events): void {
  battle.phase = 'night';
  battle.daylightTicks = 0;
  battle.round = 1;
  battle.marching = true;
  battle.agenda = [{ kind: 'dusk' }, { kind: 'hordeMove' }, { kind: 'marks' }];
  battle.offer = [];
  battle.wager = null;
  noteNewTurn(battle);
  events.push({ type: 'duskFell' });
  washAwayFinds(battle, events, ({ buried }) => buried !== undefined);
  for (const hero of battle.heroes) {
    takeJob(hero, idleJob(null));
    hero.activity = 'waiting';
    settle(battle, hero);
    if (!hero.drawn && hero.carrying.length === 0) setStance(battle, hero, true, events);
  }
  createCombat(battle, events).fireForAll('dusk');
}

/** By day heroes may share a cell. At night each needs its own. */
function settle(battle: Battle, hero: Hero): void {
  const isFree = (cell: Point): boolean =>
    regionAt(battle.board, cell) === regionAt(battle.board, hero) &&
    !enemyAt(battle, cell) &&
    !battle.heroes.some((other) => other !== hero && samePoint(other, cell));
  if (isFree(hero)) return;
  const isOpenAndFree = (cell: Point): boolean =>
    regionAt(battle.board, cell) !== NO_REGION &&
    !enemyAt(battle, cell) &&
    !battle.heroes.some((other) => samePoint(other, cell));
  const cell = nearestCell(battle, hero, isFree) ?? nearestCell(battle, hero, isOpenAndFree);
  if (cell) displace(hero, cell);
}

/** Workers run for shelter. Whoever is still out when the light has gone hides on the spot. */
export function playDusk(battle: Battle, events: Events): boolean {
  tickJobs(battle, battle.workers, events);
  const stragglers = battle.workers.filter((worker) => worker.activity !== 'sheltered');
  if (battle.beatTicks < (stragglers.length > 0 ? LONGEST_DUSK : SHORTEST_DUSK)) return false;
  for (const worker of stragglers) {
    takeJob(worker, idleJob(null));
    worker.activity = 'sheltered';
    events.push({ type: 'sheltered', at: cellOf(worker) });
  }
  return true;
}
