import { distanceField } from '../core/gridSearch';
import { leastBy, removeItem } from '../core/lists';
import type { Point } from '../core/point';
import { createStream, pickOne, takeOne } from '../core/random';
import { takeId, type Battle, type Salvage } from './battle';
import { doorsteps } from './building/footprint';
import { FIND_KINDS, isFind, SALVAGE } from './content/resources';
import { battleStats } from './effects/stats';
import type { Events } from './events';
import { cellOf, keepOf } from './lookup';
import { beginPose, faceAtOnce } from './movement/body';
import { friendlyGrid } from './movement/paths';
import { cellAt, indexOf, pointOf } from './terrain/board';
import { rangeBetween } from './terrain/range';
import type { Hero } from './units';
import { isLastNight, isPeaceful } from './waves';

// Each day offers two finds, far out on the island. To dig for one is to let the tide take the other.

const STROKE_TICKS = 40;
/** With the walk out and the slow walk back, that is nearly all of a day. */
export const STROKES_TO_DIG = 36;
/** The share of the longest walk from the keep past which a cell counts as far out. */
const FAR_OUT = 0.7;
/** On a great map, no find lies further than this many half-cells, or no day would be long enough. */
const FURTHEST = 36;

/** The finds that lie on the island, dug out or not. */
export function findsOf(battle: Battle): Salvage[] {
  return battle.salvage.filter(({ kind }) => isFind(kind));
}

/** The cells that a find could lie on, none of them in the horde's road. */
function farCells(battle: Battle): Point[] {
  const { board } = battle;
  const keep = keepOf(battle);
  const doors = keep ? doorsteps(board, keep).map((cell) => indexOf(board, cell)) : [];
  const cells = [...distanceField(friendlyGrid(battle), doors).entries()]
    .filter(([, cost]) => cost > 0 && cost <= FURTHEST)
    .map(([index, cost]) => ({ at: pointOf(board, index), cost }))
    .filter(({ at }) => {
      const { ground, steepness, building, passage } = cellAt(board, at);
      const isClear = [...battle.salvage, ...battle.landings].every(
        (other) => rangeBetween(other, at) > 1,
      );
      return (
        isClear && passage === 'all' && ground !== 'road' && steepness === 0 && building === null
      );
    });
  const longest = cells.reduce((most, { cost }) => Math.max(most, cost), 0);
  return cells.filter(({ cost }) => cost >= longest * FAR_OUT).map(({ at }) => at);
}

/** They follow from the island and the day, so a reload changes nothing. */
export function dealFinds(battle: Battle): void {
  if (!battleStats(battle).hasFinds || isPeaceful(battle)) return;
  const island = battle.endlessSeed ?? battle.landings.map(({ x, y }) => `${x},${y}`).join();
  const random = createStream(island, `finds ${battle.day}`);
  const cells = farCells(battle);
  if (cells.length < 2) return;

  // A find comes home at dusk, so on the last day only what can be thrown is worth having.
  const kinds = FIND_KINDS.filter((kind) => !isLastNight(battle) || SALVAGE[kind].throwable);
  const first = pickOne(random, cells);
  const second = leastBy(cells, (cell) => -rangeBetween(cell, first));
  for (const at of second ? [first, second] : []) {
    const kind = takeOne(random, kinds);
    battle.salvage.push({ id: takeId(battle), kind, ...at, buried: STROKES_TO_DIG });
  }
}

export function washAwayFinds(
  battle: Battle,
  events: Events,
  isTaken: (find: Salvage) => boolean = () => true,
): void {
  for (const find of findsOf(battle).filter(isTaken)) {
    removeItem(battle.salvage, find);
    events.push({ type: 'salvageFaded', kind: find.kind, at: cellOf(find) });
  }
}

/** One stroke of a hero's spade. */
export function dig(battle: Battle, hero: Hero, find: Salvage, events: Events): void {
  if (find.buried === undefined) return;
  washAwayFinds(battle, events, (other) => other !== find && other.buried !== undefined);
  faceAtOnce(hero, find);
  beginPose(hero, 'repair', STROKE_TICKS);
  events.push({ type: 'dug', kind: find.kind, at: cellOf(find) });
  if (--find.buried === 0) delete find.buried;
}
