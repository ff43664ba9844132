import { lively } from '../../platform/presentation';
import { BASIC_ENEMY } from '../../systems/catalog/enemies';
import { offsetBy, stepAcross } from '../../systems/core/compass';
import { samePoint, type Point } from '../../systems/core/point';
import { NO_EFFECTS } from '../../systems/effects/held';
import type { Battle } from '../../systems/tactics/battle';
import type { Plot } from '../../systems/tactics/building/footprint';
import { tumble } from '../../systems/tactics/combat/shove';
import { burstCells } from '../../systems/tactics/combat/strikeShapes';
import { structureOf } from '../../systems/tactics/content/buildings';
import { INK, WHITE } from '../drawing/colour';
import { drawArrow } from './drawArrow';
import { DEPTH, LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

// The ground that a plate, a brazier, a barrel or a hero's earthwork acts on.

/** Where a plate would throw the basic enemy, as things stand. */
function landingOf(battle: Battle, plate: Plot, cells: number): Point {
  const thrown = {
    x: plate.x,
    y: plate.y,
    kind: BASIC_ENEMY,
    health: 1,
    effects: NO_EFFECTS,
  } as const;
  return tumble(battle, thrown, stepAcross(plate.facing), cells).to;
}

/** For a ghost, or a building that is looked at. A weapon has its range ring. */
export function drawWorkings(stage: Stage, battle: Battle, plot: Plot): void {
  const { throws, flame, spills } = structureOf(plot.kind);
  if (flame || spills) {
    const tint = flame ? COLOUR.fire : COLOUR.oil;
    const cells = burstCells(battle, plot);
    for (const cell of cells) stage.decal('fx/white', cell, LAYER.area, { tint, alpha: 0.3 });
    stage.outline([plot, ...cells], 6 * stage.signScale, { tint });
  }
  if (!throws) return;
  const landing = landingOf(battle, plot, throws);
  const isBlocked = samePoint(landing, plot);
  const to = isBlocked ? offsetBy(plot, stepAcross(plot.facing), 0.8) : landing;
  if (!isBlocked) stage.decal('sign/dashedRing', to, LAYER.cursor, { size: 0.9, tint: COLOUR.aim });
  drawArrow(stage, stage.above(plot, 14), stage.above(to, 10), {
    width: 5 * stage.pixel,
    tint: COLOUR.aim,
    rim: WHITE,
    alpha: 1,
    arch: isBlocked ? 0 : 44,
    depth: DEPTH.air + 1,
  });
}

/** At night, what a shove could use: each plate's way, and a ring round each barrel. */
export function drawContraptions(stage: Stage, battle: Battle): void {
  for (const building of battle.buildings) {
    const { throws = 0, spills } = structureOf(building.kind);
    if (!building.built) continue;
    if (spills) {
      const heading = lively(stage.time * 12);
      stage.decal('sign/dashedRing', building, LAYER.cursor, {
        size: 0.95,
        heading,
        tint: COLOUR.aim,
      });
    }
    const landing = throws ? landingOf(battle, building, throws) : building;
    if (samePoint(landing, building)) continue;
    drawArrow(stage, stage.above(building, 10), stage.above(landing, 4), {
      width: 3 * stage.pixel,
      tint: COLOUR.range,
      rim: INK,
      alpha: 0.75,
      arch: 26,
      depth: DEPTH.air,
    });
  }
}

/** A cell that a hero has raised or sunk is earth like any other, so it is edged to show that it will go back. */
export function drawShiftedCells(stage: Stage, { shifts }: Battle): void {
  for (const cell of shifts) {
    stage.decal('fx/white', cell, LAYER.area, { tint: COLOUR.elite, alpha: 0.35 });
    stage.outline([cell], 4 * stage.pixel, { tint: COLOUR.elite });
  }
}
