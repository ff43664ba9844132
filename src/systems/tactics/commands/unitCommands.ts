import { samePoint } from '../../core/point';
import type { Battle } from '../battle';
import { jobOn, orderMarch, takeJob } from '../behaviours/jobs';
import { byId, cellOf, friendsOf, heroAt } from '../lookup';
import { fitsMove, routeThrough } from '../movement/paths';
import { setStance } from '../phases/dusk';
import { canBear, liftsOnlyAtNight } from '../salvage';
import type { CommandOf, Decision } from './command';

export function decideMove(battle: Battle, command: CommandOf<'move'>): Decision {
  const unit = byId(friendsOf(battle), command.unit);
  if (!unit) return 'gone';
  const waypoints = command.waypoints.map(cellOf);
  const [first, ...rest] = waypoints;
  const last = waypoints.at(-1);
  const route = routeThrough(battle, unit, waypoints);
  if (!first || !last || !route) return 'noPath';

  if (battle.phase === 'day') {
    return (events) => {
      if (command.queue && unit.waypoints.length > 0) unit.waypoints.push(...waypoints);
      else orderMarch(unit, first, ...rest);
      events.push({ type: 'ordered', unit: unit.id, at: last });
    };
  }

  if (unit.role !== 'hero') return 'dayOnly';
  if (unit.health <= 0) return 'fallen';
  if (unit.spent.move) return 'alreadyMoved';
  if (samePoint(last, unit) || heroAt(battle, last)) return 'cellTaken';
  if (!fitsMove(battle, unit, route)) return 'tooFar';
  return (events) => {
    unit.spent.move = true;
    unit.spent.cells = route.cells.length;
    orderMarch(unit, first, ...rest);
    battle.agenda.push({
      kind: 'heroMove',
      hero: unit.id,
      stops: [cellOf(unit), ...waypoints.slice(0, -1)],
    });
    events.push({ type: 'ordered', unit: unit.id, at: last });
  };
}

export function decideWork(battle: Battle, { unit: id, target }: CommandOf<'work'>): Decision {
  if (battle.phase !== 'day') return 'dayOnly';
  const unit = byId(friendsOf(battle), id);
  const thing = byId([...battle.deposits, ...battle.buildings, ...battle.salvage], target);
  if (!unit || !thing) return 'gone';
  const job = jobOn(battle, unit, target);
  if (!job) return 'noSuchJob';
  const salvage = byId(battle.salvage, target);
  if (salvage && liftsOnlyAtNight(salvage)) return 'nightOnly';
  if (unit.role === 'hero' && salvage && !canBear(battle, unit, salvage)) return 'tooHeavy';
  return (events) => {
    if (unit.role === 'hero' && unit.drawn) setStance(battle, unit, false, events);
    takeJob(unit, job);
    events.push({ type: 'ordered', unit: unit.id, at: cellOf(thing) });
  };
}
