import type { BuildGhost } from '../../app/tactics/BuildGhost';
import { SIDES } from '../../systems/core/compass';
import { progress } from '../../systems/core/numbers';
import { distanceBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { coverageOf } from '../../systems/tactics/building/coverage';
import { footprintOf, middleOf, type Plot } from '../../systems/tactics/building/footprint';
import { buildingStats } from '../../systems/tactics/effects/stats';
import type { BuildingStats } from '../../systems/tactics/effects/statTypes';
import { cellAt } from '../../systems/tactics/terrain/board';
import { cellsAround } from '../../systems/tactics/terrain/range';
import { INK, WHITE } from '../drawing/colour';
import { buildingFrameOf } from './buildingArt';
import { isRampartIn } from './drawBuildings';
import { DEPTH, LAYER } from './DrawOrder';
import { drawWorkings } from './drawWorkings';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

const GRID_REACH = 5;
const FITS = { tint: 0x90ffa0, add: 0x204820 };
const REFUSED = { tint: 0xf07870, add: 0x500808 };

/** Lines between the cells around a place, lying on the terrain and fading with distance. */
function drawGrid(stage: Stage, around: Point, middle: Point): void {
  for (const cell of cellsAround(stage.board, around, GRID_REACH)) {
    const alpha = 0.6 * progress(distanceBetween(cell, middle), GRID_REACH + 0.5, 1.5);
    if (alpha === 0 || cellAt(stage.board, cell).ground === 'water') continue;
    for (const side of SIDES) stage.edge(cell, side, 1.5 * stage.signScale, { tint: WHITE, alpha });
  }
}

/** The ring runs round exactly the cells that the rules say the building reaches. */
export function drawRangeRing(stage: Stage, plot: Plot, stats: BuildingStats): void {
  const covered = coverageOf(stage.board, plot, stats);
  if (covered.length === 0) return;
  const tint = stats.healing ? COLOUR.healing : COLOUR.range;
  const isSolid = covered.some((cell) => distanceBetween(cell, plot) <= 1);
  const cells = isSolid ? [...covered, ...footprintOf(plot)] : covered;
  for (const cell of covered) stage.decal('fx/white', cell, LAYER.area, { tint, alpha: 0.24 });
  stage.outline(cells, 11 * stage.signScale, { tint: INK, alpha: 0.5 });
  stage.outline(cells, 6 * stage.signScale, { tint });
}

export function drawGhost(stage: Stage, battle: Battle, ghost: BuildGhost): void {
  const { plots, at } = ghost;
  const last = plots.at(-1)?.plot;
  if (!last || ghost.hidden) return;
  drawGrid(stage, at, middleOf(last));
  drawRangeRing(stage, last, buildingStats(battle, last));
  drawWorkings(stage, battle, last);

  const isStanding = isRampartIn(battle);
  const isRampart = (cell: Point): boolean =>
    isStanding(cell) || plots.some(({ plot }) => samePoint(plot, cell));
  for (const { plot, refusal } of plots) {
    for (const cell of footprintOf(plot)) {
      stage.decal(refusal ? 'marker/cross' : 'marker/tile', cell, LAYER.mark, {
        tint: refusal ? COLOUR.danger : COLOUR.fits,
      });
    }
    stage.outline(footprintOf(plot), 4 * stage.signScale, { tint: WHITE });
    const { clip, view } = buildingFrameOf(stage, plot, 0, isRampart);
    const middle = middleOf(plot);
    const foot = stage.foot(middle);
    const depth = DEPTH.air + stage.projection.nearness(middle) / 100;
    const style = { ...(refusal ? REFUSED : FITS), alpha: 0.82 + 0.1 * stage.pulse() };
    for (const frame of [clip('body')?.still(view), clip('motion')?.still(view)]) {
      if (frame) stage.painter.sprite(frame, foot.x, foot.y, depth, style);
    }
    if (refusal) {
      stage.painter.glyphs('×', foot.x, foot.y - 30, DEPTH.signs, {
        scale: (ghost.isLine ? 1.3 : 2.2) * stage.signScale,
      });
    }
  }
}
