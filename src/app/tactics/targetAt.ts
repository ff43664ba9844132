import type { Point } from '../../systems/core/point';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { cellOf } from '../../systems/tactics/lookup';
import { cellAt } from '../../systems/tactics/terrain/board';
import { bodySeenAt, isBuilding, isUnit, thingOn, visibleUnits, type Thing } from './picking';
import type { Target } from './Selection';
import type { Table } from './Table';

interface Intent {
  /** A destination is being chosen, so only the ground counts. */
  readonly choosing?: boolean;
  /** It can only be an order, so friends in the way are looked through. */
  readonly ordering?: boolean;
}

function isWorkFor({ battle, selection }: Table, { id }: Thing): boolean {
  return selection.friends.some(
    (friend) =>
      friend.role === 'worker' && !refusalOf(battle, { type: 'work', unit: friend.id, target: id }),
  );
}

/** Trees and buildings are tall enough to hide the ground, so they count only when they could be meant. */
function bodyAt(table: Table, screen: Point, { ordering }: Intent): Thing | undefined {
  const { battle, camera, selection, orders } = table;
  const seen = (things: readonly Thing[]): Thing | undefined =>
    bodySeenAt(battle.board, camera.projection, things, camera.toWorld(screen));
  const units = visibleUnits(battle).filter(
    (unit) =>
      unit.role === 'enemy' ||
      orders.aiming !== undefined ||
      !(ordering === true || selection.has(unit)),
  );
  const fixture = seen([
    ...battle.buildings,
    ...battle.deposits,
    ...(battle.boat ? [battle.boat] : []),
  ]);
  const isMeant = fixture && (selection.friends.length === 0 || isWorkFor(table, fixture));
  return seen([...units, ...battle.salvage]) ?? (isMeant ? fixture : undefined);
}

/** What the player means by a point on the screen: a body if one is there, else the cell that is seen. */
export function targetAt(table: Table, screen: Point, intent: Intent = {}): Target {
  const { camera, selection, orders, placing } = table;
  const isChoosing = selection.friends.length > 0 && (intent.choosing === true || orders.queueing);
  const body = placing || isChoosing ? undefined : bodyAt(table, screen, intent);
  if (body) return { cell: cellOf(body), thing: body };
  return targetOn(table, camera.cellAt(screen), isChoosing);
}

/** What the player means by a cell. */
export function targetOn(table: Table, cell: Point, isChoosing = false): Target {
  const { battle, selection, placing } = table;
  if (placing) return { cell };
  const isSending = selection.friends.length > 0;
  const thing = thingOn(battle, cell);
  // By day friends walk through each other, so one that is passing does not take the cell's place.
  if (thing && isUnit(thing) && battle.phase === 'day' && (isChoosing || (isSending && thing.step)))
    return { cell };
  // A gate or a trap is ground to a unit that is being sent somewhere.
  const isUnderfoot = thing && isBuilding(thing) && cellAt(battle.board, cell).passage !== 'none';
  return { cell, thing: isSending && isUnderfoot && !isWorkFor(table, thing) ? undefined : thing };
}
