import { leastBy, sumOf } from '../../systems/core/lists';
import { distanceBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle, Building, Salvage } from '../../systems/tactics/battle';
import { footprintOf, isDamaged, nearestPart } from '../../systems/tactics/building/footprint';
import { aimRefusal, areaOf, enemiesHit, harmTo } from '../../systems/tactics/combat/heroActions';
import { markedCells } from '../../systems/tactics/combat/marks';
import type { Command } from '../../systems/tactics/commands/command';
import { forecast, refusalOf, type Forecast } from '../../systems/tactics/commands/execute';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { actionStats } from '../../systems/tactics/effects/stats';
import { cellOf } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import { reachableCells, routeThrough } from '../../systems/tactics/movement/paths';
import { cellsIn } from '../../systems/tactics/movement/stepCost';
import { atArmsLength } from '../../systems/tactics/terrain/range';
import type { Hero } from '../../systems/tactics/units';

/** What one tap would have a hero do at night, with exactly what would come of it. */
export interface Plan extends Forecast {
  readonly hero: number;
  readonly deed: ActionKind | 'move' | 'lift';
  readonly at: Point;
  readonly commands: readonly Command[];
  /** From the hero's own cell. Empty if it stays. */
  readonly path: readonly Point[];
  /** The cells of movement that it takes, and that the hero has. */
  readonly cells: number;
  readonly speed: number;
  readonly area: readonly Point[];
}

function planOf(
  battle: Battle,
  hero: Hero,
  sketch: Pick<Plan, 'deed' | 'at' | 'commands'> & { waypoints: readonly Point[] },
): Plan {
  const { deed, at, commands, waypoints } = sketch;
  const route = routeThrough(battle, hero, waypoints);
  const outcome = forecast(battle, commands);
  // If the move fells the hero or ends the night, the order is that move alone.
  const isCutShort =
    (outcome.refusal === 'fallen' || outcome.refusal === 'notYourTurn') &&
    outcome.events.some(({ type }) => type === 'ordered');
  if (isCutShort)
    return planOf(battle, hero, { ...sketch, deed: 'move', commands: commands.slice(0, -1) });
  const stand = waypoints.at(-1) ?? hero;
  return {
    ...outcome,
    hero: hero.id,
    deed,
    at,
    commands,
    path: route?.cells.length ? [cellOf(hero), ...route.cells] : [],
    cells: cellsIn(route?.cost ?? 0),
    speed: speedOf(battle, hero),
    area:
      deed === 'move' || deed === 'lift'
        ? []
        : areaOf(battle, stand, actionStats(battle, hero, deed), at),
  };
}

export function planMove(battle: Battle, hero: Hero, waypoints: readonly Point[]): Plan {
  const commands: Command[] = [{ type: 'move', unit: hero.id, waypoints }];
  return planOf(battle, hero, { deed: 'move', at: waypoints.at(-1) ?? hero, commands, waypoints });
}

interface Deed {
  readonly deed: Plan['deed'];
  readonly at: Point;
  readonly command: Command;
  readonly drawn: boolean | undefined;
  readonly canBeDoneFrom: (cell: Point) => boolean;
  readonly worthFrom: (cell: Point) => number;
}

/** Adds to a deed whatever must come first: a change of stance, and a move to the best place for it. */
function planDeed(battle: Battle, hero: Hero, queued: readonly Point[], deed: Deed): Plan {
  const stance: Command = { type: 'stance', hero: hero.id, drawn: deed.drawn ?? hero.drawn };
  const changesStance = !refusalOf(battle, stance);
  const ready = changesStance ? { ...hero, drawn: stance.drawn } : hero;

  const marked = battle.enemies.flatMap((enemy) => markedCells(battle, enemy));
  const stand = deed.canBeDoneFrom(queued.at(-1) ?? hero)
    ? undefined
    : leastBy(reachableCells(battle, ready, queued).filter(deed.canBeDoneFrom), (cell) => {
        const danger = marked.some((mark) => samePoint(mark, cell)) ? 2 : 0;
        return danger - deed.worthFrom(cell);
      });
  const waypoints = stand ? [...queued, stand] : queued;
  const commands: Command[] = [
    ...(changesStance ? [stance] : []),
    ...(waypoints.length > 0 ? [{ type: 'move', unit: hero.id, waypoints } as const] : []),
    deed.command,
  ];
  return planOf(battle, ready, { deed: deed.deed, at: deed.at, commands, waypoints });
}

export function planAction(
  battle: Battle,
  hero: Hero,
  queued: readonly Point[],
  action: ActionKind,
  at: Point,
): Plan {
  const def = actionStats(battle, hero, action);
  return planDeed(battle, hero, queued, {
    deed: action,
    at,
    command: { type: 'act', hero: hero.id, action, at },
    drawn: def.stance === 'either' ? undefined : def.stance === 'drawn',
    canBeDoneFrom: (cell) => !aimRefusal(battle, cell, def, at),
    worthFrom: (cell) =>
      sumOf(enemiesHit(battle, cell, def, at), (enemy) =>
        Math.min(enemy.health, harmTo(battle, { ...hero, ...cellOf(cell) }, def, enemy).amount),
      ),
  });
}

/** Whether pointing at a building, with nothing aimed, means repairing it. */
export function wouldRepair(battle: Battle, hero: Hero, building: Building): boolean {
  return isDamaged(battle, building) && !hero.drawn && !hero.spent.action;
}

/** Aims at the part of a building that is nearest, of those that the hero could mend. */
export function planMending(
  battle: Battle,
  hero: Hero,
  queued: readonly Point[],
  action: ActionKind,
  building: Building,
): Plan {
  const from = queued.at(-1) ?? hero;
  const parts = footprintOf(building).sort(
    (a, b) => distanceBetween(a, from) - distanceBetween(b, from),
  );
  const stands = [from, ...reachableCells(battle, hero, queued)];
  const stats = actionStats(battle, hero, action);
  const isInReachOf = (stand: Point) => (part: Point) => !aimRefusal(battle, stand, stats, part);
  const part =
    parts.find(isInReachOf(from)) ??
    parts.find((each) => stands.some((stand) => isInReachOf(stand)(each)));
  return planAction(battle, hero, queued, action, part ?? nearestPart(building, from));
}

export function planLift(
  battle: Battle,
  hero: Hero,
  queued: readonly Point[],
  salvage: Salvage,
): Plan {
  return planDeed(battle, hero, queued, {
    deed: 'lift',
    at: cellOf(salvage),
    command: { type: 'lift', hero: hero.id, salvage: salvage.id },
    drawn: false,
    canBeDoneFrom: (cell) => samePoint(cell, salvage) || atArmsLength(battle.board, cell, salvage),
    worthFrom: () => 0,
  });
}
