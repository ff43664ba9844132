import type { Parts } from '../../app/tactics/parts';
import { isUnit, statureOf } from '../../app/tactics/things';
import { headingTo } from '../../systems/core/compass';
import { onceEach } from '../../systems/core/onceEach';
import { pointBetween, samePoint, type Point } from '../../systems/core/point';
import { footprintOf } from '../../systems/tactics/building/footprint';
import type { HordePath } from '../../systems/tactics/combat/hordePaths';
import { baseEnemyStats, buildingStats } from '../../systems/tactics/effects/stats';
import { routeThrough } from '../../systems/tactics/movement/paths';
import { cellAt, contains } from '../../systems/tactics/terrain/board';
import { isBuilding } from '../../systems/tactics/victim';
import { WHITE, withAlpha } from '../drawing/colour';
import { drawRangeRing } from './drawGhost';
import { DEPTH, LAYER } from './DrawOrder';
import { drawWorkings } from './drawWorkings';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

type Routes = readonly Pick<HordePath, 'kind' | 'cells'>[];

/** Each step of the routes, once however many of them share it. */
const stepsOf = onceEach((routes: Routes) => {
  const seen = new Set<string>();
  return routes.flatMap(({ kind, cells }) =>
    cells.flatMap((to, index) => {
      const from = cells[index - 1];
      const key = `${from?.x} ${from?.y} ${to.x} ${to.y}`;
      if (!from || seen.has(key)) return [];
      seen.add(key);
      const { climbs } = baseEnemyStats(kind);
      return { from, to, climbs, isFirst: index === 1, isLast: index === cells.length - 1 };
    }),
  );
});

/** Marching arrows along the horde's ways in, with a mark where each begins. */
export function drawRoutes(stage: Stage, routes: Routes): void {
  const march = (stage.time * 0.9) % 1;
  for (const { from, to, climbs, isFirst, isLast } of stepsOf(routes)) {
    if (!stage.seesGround(to.x, to.y)) continue;
    const tint = climbs ? COLOUR.threat : COLOUR.route;
    const alpha = isFirst ? march : isLast ? 1 - march : 1;
    const heading = headingTo(from, to);
    // A pale rim shows on ground of the same darkness, and a climber's arrows are doubled.
    for (const lag of climbs ? [0, 0.26] : [0]) {
      const at = pointBetween(from, to, march - lag);
      stage.decal('marker/chevron', at, LAYER.line, { size: 0.86, heading, alpha });
      stage.decal('marker/chevron', at, LAYER.mark, { size: 0.62, heading, tint, alpha });
    }
  }
  for (const { cells } of routes) {
    if (cells[0])
      stage.decal('marker/hatch', cells[0], LAYER.area, { tint: COLOUR.route, alpha: 0.8 });
  }
}

export function drawFlags(stage: Stage, waypoints: readonly Point[]): void {
  const flag = stage.clip('props/flag');
  waypoints.forEach((waypoint, index) => {
    const foot = stage.foot(waypoint);
    const label = flag.point('label') ?? { x: 0, y: 0 };
    const scale = stage.signScale;
    stage.painter.sprite(flag.looped(stage.time * 1.5), foot.x, foot.y, DEPTH.air, { scale });
    stage.painter.glyphs(
      String(index + 1),
      foot.x + label.x * scale,
      foot.y + label.y * scale,
      DEPTH.air,
      { scale: 0.62 * scale },
    );
  });
}

/** What is selected, where it is going, and what the pointer is on. */
export function drawSelection(
  stage: Stage,
  parts: Parts<'controller' | 'selection' | 'pointer' | 'buildMode'>,
): void {
  const { selection } = parts;
  const { battle } = parts.controller;
  const { target: pointed } = parts.pointer;
  const { ghost } = parts.buildMode;
  for (const friend of selection.friends) {
    const later = routeThrough(battle, friend.path.at(-1) ?? friend, friend.waypoints)?.cells ?? [];
    if (friend.waypoints.length === 0) continue;
    stage.trail([friend, ...friend.path, ...later], { tint: WHITE, alpha: 0.9 });
    if (friend.waypoints.length > 1) drawFlags(stage, friend.waypoints);
    else
      stage.decal('marker/halo', friend.waypoints[0] ?? friend, LAYER.cursor, {
        size: 0.6 + 0.1 * stage.pulse(2),
      });
  }
  for (const thing of new Set([
    ...selection.things,
    ...(pointed?.thing && !ghost ? [pointed.thing] : []),
  ])) {
    if (isUnit(thing)) continue;
    const tint = selection.has(thing) ? COLOUR.selected : WHITE;
    stage.outline(isBuilding(thing) ? footprintOf(thing) : [thing], 5 * stage.signScale, {
      tint,
    });
    if (!isBuilding(thing)) continue;
    drawRangeRing(stage, thing, buildingStats(battle, thing));
    drawWorkings(stage, battle, thing);
  }
  for (const cell of [selection.cell, ghost ? undefined : pointed?.cell]) {
    if (!cell || !contains(battle.board, cell) || cellAt(battle.board, cell).ground === 'water')
      continue;
    const isOnFixture = pointed?.thing && !isUnit(pointed.thing) && samePoint(cell, pointed.cell);
    if (!isOnFixture)
      stage.decal('marker/brackets', cell, LAYER.cursor, { size: 0.96 + 0.04 * stage.pulse(1.5) });
  }
}

/** The cell cursor has no mouse pointer on it, so it has an arrow, which shows over water and roofs too. */
export function drawCursor(
  stage: Stage,
  parts: Parts<'controller' | 'orders' | 'pointer' | 'buildMode'>,
): void {
  const { orders } = parts;
  const { battle } = parts.controller;
  const { hasCursor, target: pointed } = parts.pointer;
  const { ghost } = parts.buildMode;
  const isPreviewed = ghost ?? orders.validPlan;
  if (!hasCursor || !pointed || isPreviewed) return;
  const { x, y } = stage.foot(pointed.cell);
  // At night it clears the health bar and the damage foretold.
  const headroom = battle.phase === 'day' ? 30 : 72 * stage.signScale;
  const lift = (pointed.thing ? statureOf(pointed.thing) + headroom : 34) + 8 * stage.pulse(1.5);
  stage.painter.sprite(stage.clip('marker/pointer').still(), x, y - lift, DEPTH.signs, {
    scale: stage.signScale,
  });
}

/** The selection box is dragged on the screen, not on the ground. */
export function drawBox(
  stage: Stage,
  { pointer: { box }, camera }: Parts<'camera' | 'pointer'>,
): void {
  if (!box) return;
  const [from, to] = [camera.toWorld(box.from), camera.toWorld(box.to)];
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  stage.painter.rectangle(
    from.x,
    from.y,
    to.x - from.x,
    to.y - from.y,
    DEPTH.signs,
    withAlpha(COLOUR.selected, 0.15),
  );
  corners.forEach((corner, index) => {
    stage.painter.line(corner, corners[index + 1] ?? from, 2.5 / stage.zoom, DEPTH.signs, {
      tint: COLOUR.selected,
    });
  });
}
