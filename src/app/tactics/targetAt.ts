import type { Point } from '../../systems/core/point';
import { NO_HOLDER } from '../../systems/effects/held';
import type { Battle } from '../../systems/tactics/battle';
import { isMendable } from '../../systems/tactics/building/footprint';
import { refusalOf } from '../../systems/tactics/commands/execute';
import type { Manoeuvre } from '../../systems/tactics/content/actions';
import { actionStats, fullHealthOf } from '../../systems/tactics/effects/stats';
import type { ActionStats } from '../../systems/tactics/effects/statTypes';
import { barrelsOf, cellOf, standingHeroes } from '../../systems/tactics/lookup';
import { cellAt } from '../../systems/tactics/terrain/board';
import { isBuilding } from '../../systems/tactics/victim';
import { cellMarkedAt } from './hiddenCells';
import { hiddenLitCells } from './litCells';
import { lowScenery } from './lowScenery';
import type { Parts } from './parts';
import { bodySeenAt } from './picking';
import type { Target } from './Selection';
import { isUnit, standingUnits, thingOn, type Thing } from './things';

type TargetParts = Parts<'controller' | 'camera' | 'selection' | 'orders' | 'buildMode'>;

interface Intent {
  /** A destination is being chosen, so only the ground counts. */
  readonly choosing?: boolean;
  /** It can only be an order, so friends in the way are looked through. */
  readonly ordering?: boolean;
}

/** A gate or a trap is ground to a unit that is being sent somewhere. */
function isUnderfoot({ board }: Battle, thing: Thing): boolean {
  return isBuilding(thing) && cellAt(board, thing).passage !== 'none';
}

function isWorkFor(parts: TargetParts, { id }: Thing): boolean {
  const { selection } = parts;
  const { battle } = parts.controller;
  return selection.friends.some(
    (friend) =>
      friend.role === 'worker' && !refusalOf(battle, { type: 'work', unit: friend.id, target: id }),
  );
}

/** The nearest of some things whose body is seen at the point that was pressed. */
type Seen = (things: readonly Thing[]) => Thing | undefined;

const ON_EMPTY_GROUND: readonly Manoeuvre[] = ['haul', 'barricade', 'snare'];

/** What an action can affect comes before whatever stands in front of it. */
function bodyAimedAt(
  battle: Battle,
  { damage, heals, repairs, manoeuvre }: ActionStats,
  ground: Point,
  seen: Seen,
): Thing | undefined {
  // These are aimed at empty ground, which is often seen past a body.
  if (manoeuvre && ON_EMPTY_GROUND.includes(manoeuvre)) return undefined;
  const heroes = standingHeroes(battle);
  const hurt = heals ? heroes.filter((hero) => hero.health < fullHealthOf(battle, hero)) : [];
  const buildings = repairs ? battle.buildings : [];
  const damaged = buildings.filter((building) => isMendable(battle, building));
  const affected = [
    ...(damage === 0 ? [] : [...battle.enemies, ...barrelsOf(battle)]),
    ...hurt,
    ...damaged,
  ];
  const onGround = thingOn(battle, ground);
  return (
    seen(affected) ??
    affected.find((thing) => thing === onGround) ??
    seen([...standingUnits(battle), ...buildings])
  );
}

/** By day a tree or a building counts only when it could be meant. At night a building is always itself. */
function isFixtureMeant(parts: TargetParts, fixture: Thing): boolean {
  const { battle } = parts.controller;
  if (parts.selection.friends.length === 0 || isWorkFor(parts, fixture)) return true;
  return battle.phase === 'night' && isBuilding(fixture) && !isUnderfoot(battle, fixture);
}

function bodyAt(
  parts: TargetParts,
  screen: Point,
  { choosing, ordering }: Intent,
): Thing | undefined {
  const { camera, selection, orders } = parts;
  const { battle } = parts.controller;
  const low = lowScenery(battle, camera.projection);
  const seen: Seen = (things) =>
    bodySeenAt(battle.board, camera.projection, things, camera.toWorld(screen), low);
  if (orders.aiming)
    return bodyAimedAt(
      battle,
      actionStats(battle, selection.hero ?? NO_HOLDER, orders.aiming),
      camera.cellAt(screen),
      seen,
    );
  if (selection.friends.length > 0 && choosing) return undefined;
  // Queue is left on from tap to tap, so unlike Shift it never looks through an enemy at night.
  if (selection.friends.length > 0 && orders.queueing)
    return battle.phase === 'night' ? seen([...battle.enemies, ...barrelsOf(battle)]) : undefined;

  const units = standingUnits(battle).filter(
    (unit) => unit.role === 'enemy' || !(ordering === true || selection.has(unit)),
  );
  const fixture = seen([
    ...battle.buildings,
    ...battle.deposits,
    ...(battle.boat ? [battle.boat] : []),
  ]);
  const isMeant = fixture && isFixtureMeant(parts, fixture);
  return seen([...units, ...battle.salvage]) ?? (isMeant ? fixture : undefined);
}

/** What the player means by a point on the screen: a body if one is there, else the cell that is seen. */
export function targetAt(parts: TargetParts, screen: Point, intent: Intent = {}): Target {
  const { camera, selection, orders } = parts;
  const { ghost } = parts.buildMode;
  const marked = cellMarkedAt(hiddenLitCells(parts), camera.toWorld(screen), camera.zoom);
  if (marked) return { cell: marked };
  const body = ghost ? undefined : bodyAt(parts, screen, intent);
  if (body) return { cell: cellOf(body), thing: body };
  const isChoosing = selection.friends.length > 0 && (intent.choosing === true || orders.queueing);
  return targetOn(parts, camera.cellAt(screen), isChoosing);
}

/** What the player means by a cell. */
export function targetOn(parts: TargetParts, cell: Point, isChoosing = false): Target {
  const { selection } = parts;
  const { battle } = parts.controller;
  const { ghost } = parts.buildMode;
  if (ghost) return { cell };
  const isSending = selection.friends.length > 0;
  const thing = thingOn(battle, cell);
  // By day friends walk through each other, so one that is passing does not take the cell's place.
  if (thing && isUnit(thing) && battle.phase === 'day' && (isChoosing || (isSending && thing.step)))
    return { cell };
  const isGround = thing && isSending && isUnderfoot(battle, thing) && !isWorkFor(parts, thing);
  return { cell, thing: isGround ? undefined : thing };
}
