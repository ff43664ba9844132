import { leastBy, sumOf } from '../../systems/core/lists';
import { nearestFirst, samePoint, type Point } from '../../systems/core/point';
import type { Battle, Salvage } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { footprintOf, isMendable, nearestPart } from '../../systems/tactics/building/footprint';
import { aimRefusal, areaOf, enemiesHit, harmTo } from '../../systems/tactics/combat/heroActions';
import { markedCells } from '../../systems/tactics/combat/marks';
import type { Command } from '../../systems/tactics/commands/command';
import { forecast, refusalOf, type Forecast } from '../../systems/tactics/commands/execute';
import { isActionKind, type ActionKind } from '../../systems/tactics/content/actions';
import { actionStats } from '../../systems/tactics/effects/stats';
import { cellOf } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import { reachableCells, routeThrough } from '../../systems/tactics/movement/paths';
import { cellsIn } from '../../systems/tactics/movement/stepCost';
import { atArmsLength } from '../../systems/tactics/terrain/range';
import type { Hero } from '../../systems/tactics/units';
import { worthOfForecast } from './forecastWorth';

/** What a hero's button does with no aiming. */
export type Chore = 'stance' | 'lift' | 'drop';

/** How many of the likeliest cells to shove from are played out in full. */
const SHOVE_TRIES = 8;

/** What one tap would have a hero do at night, with exactly what would come of it. */
export interface Plan extends Forecast {
  readonly hero: number;
  readonly deed: ActionKind | 'move' | Chore;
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
    area: isActionKind(deed) ? areaOf(battle, stand, actionStats(battle, hero, deed), at) : [],
  };
}

/** With `drawn`, the hero changes to that stance first. */
export function planMove(
  battle: Battle,
  hero: Hero,
  waypoints: readonly Point[],
  drawn = hero.drawn,
): Plan {
  const commands: Command[] = [
    ...(drawn === hero.drawn ? [] : [{ type: 'stance', hero: hero.id, drawn } as const]),
    { type: 'move', unit: hero.id, waypoints },
  ];
  const at = waypoints.at(-1) ?? hero;
  return planOf(battle, { ...hero, drawn }, { deed: 'move', at, commands, waypoints });
}

/** Changing stance, or putting the load down, where the hero stands. */
export function planInPlace(battle: Battle, hero: Hero, deed: 'stance' | 'drop'): Plan {
  const command: Command =
    deed === 'drop'
      ? { type: deed, hero: hero.id }
      : { type: deed, hero: hero.id, drawn: !hero.drawn };
  return planOf(battle, hero, { deed, at: cellOf(hero), commands: [command], waypoints: [] });
}

interface Deed {
  readonly deed: Plan['deed'];
  readonly at: Point;
  readonly command: Command;
  readonly drawn: boolean | undefined;
  readonly canBeDoneFrom: (cell: Point) => boolean;
  readonly worthFrom: (cell: Point) => number;
  /** It can be done from there, but a shield would take it all. */
  readonly isBlockedFrom?: (cell: Point) => boolean;
  /** Where a shove ends depends on the side that it comes from, which only playing it out can tell. */
  readonly shoves?: boolean;
}

/** Adds to a deed whatever must come first: a change of stance, and a move to the best place for it. */
function planDeed(battle: Battle, hero: Hero, queued: readonly Point[], deed: Deed): Plan {
  const stance: Command = { type: 'stance', hero: hero.id, drawn: deed.drawn ?? hero.drawn };
  const changesStance = !refusalOf(battle, stance);
  const ready = changesStance ? { ...hero, drawn: stance.drawn } : hero;

  const planVia = (waypoints: readonly Point[]): Plan => {
    const commands: Command[] = [
      ...(changesStance ? [stance] : []),
      ...(waypoints.length > 0 ? [{ type: 'move', unit: hero.id, waypoints } as const] : []),
      deed.command,
    ];
    return planOf(battle, ready, { deed: deed.deed, at: deed.at, commands, waypoints });
  };
  const from = queued.at(-1) ?? hero;
  const isInReach = deed.canBeDoneFrom(from);
  if (isInReach && !deed.isBlockedFrom?.(from)) return planVia(queued);

  const marked = [
    ...battle.enemies.flatMap((enemy) => markedCells(battle, enemy)),
    ...battle.patches.filter(({ kind }) => kind === 'burning'),
  ];
  const plans = reachableCells(battle, ready, queued)
    .filter((cell) => deed.canBeDoneFrom(cell) && !(isInReach && deed.isBlockedFrom?.(cell)))
    .map((cell) => {
      const danger = marked.some((mark) => samePoint(mark, cell)) ? 2 : 0;
      return { cell, worth: deed.worthFrom(cell) - danger };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, deed.shoves ? SHOVE_TRIES : 1)
    .map(({ cell }) => planVia([...queued, cell]));
  const best =
    plans.length > 1 ? leastBy(plans, (plan) => -worthOfForecast(battle, plan)) : undefined;
  return best ?? plans[0] ?? planVia(queued);
}

export function planAction(
  battle: Battle,
  hero: Hero,
  queued: readonly Point[],
  action: ActionKind,
  at: Point,
): Plan {
  const def = actionStats(battle, hero, action);
  const harmsFrom = (cell: Point): number[] =>
    enemiesHit(battle, cell, def, at).map((enemy) =>
      Math.min(enemy.health, harmTo(battle, { ...hero, ...cellOf(cell) }, def, enemy).amount),
    );
  return planDeed(battle, hero, queued, {
    deed: action,
    at,
    command: { type: 'act', hero: hero.id, action, at },
    drawn: def.stance === 'either' ? undefined : def.stance === 'drawn',
    shoves: def.shove > 0,
    canBeDoneFrom: (cell) => !aimRefusal(battle, cell, def, at),
    worthFrom: (cell) => sumOf(harmsFrom(cell), (harm) => harm),
    isBlockedFrom(cell) {
      const harms = harmsFrom(cell);
      return harms.length > 0 && harms.every((harm) => harm === 0);
    },
  });
}

/** An action that lands all around the hero. With nobody there, it moves to where most would be hit. */
export function planAround(
  battle: Battle,
  hero: Hero,
  queued: readonly Point[],
  action: ActionKind,
): Plan {
  const stats = actionStats(battle, hero, action);
  const hitFrom = (cell: Point): number => enemiesHit(battle, cell, stats, cell).length;
  const from = cellOf(queued.at(-1) ?? hero);
  const cells = hitFrom(from) > 0 ? [] : reachableCells(battle, { ...hero, drawn: true }, queued);
  const at = leastBy([from, ...cells], (cell) => -hitFrom(cell)) ?? from;
  return planAction(battle, hero, queued, action, at);
}

/** Whether pointing at a building, with nothing aimed, means repairing it. */
export function wouldRepair(battle: Battle, hero: Hero, building: Building): boolean {
  return isMendable(battle, building) && !hero.drawn && !hero.spent.action;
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
  const parts = nearestFirst(footprintOf(building), from);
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
