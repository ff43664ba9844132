import {
  BUILDING_LOOKS,
  type BuildingClips,
  type BuildingLook,
} from '../../app/tactics/looks/buildings';
import { CELL_WIDTH } from '../../app/tactics/Projection';
import { offsetBy, SIDES, stepAcross, turnSide } from '../../systems/core/compass';
import { sumOf } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { footprintOf, middleOf, type Plot } from '../../systems/tactics/building/footprint';
import { structureOf } from '../../systems/tactics/content/buildings';
import { heightOver } from '../../systems/tactics/terrain/range';
import { cropped, type Clip, type Frame } from '../drawing/Clip';
import type { SpriteStyle } from '../drawing/Painter';
import type { Stage } from './Stage';

type Part = keyof BuildingClips;

/** Which of a building's pictures to show. */
export interface BuildingFrame {
  readonly plot: Plot;
  readonly view: number;
  readonly clip: (part: Part) => Clip | undefined;
}

/** A wall reaches out to each rampart beside it, and a gate lines up with them. */
export function buildingFrameOf(
  stage: Stage,
  plot: Plot,
  tier: number,
  isRampart: (cell: Point) => boolean,
): BuildingFrame {
  const { turn } = stage.projection;
  const { rampart, laidInLines } = structureOf(plot.kind);
  const joined = SIDES.filter((side) => {
    const next = offsetBy(plot, stepAcross(side));
    return rampart && isRampart(next) && Math.abs(heightOver(stage.board, next, plot)) <= 1;
  });
  const facing = joined[0] === undefined ? plot.facing : joined[0] + 1;
  const look: BuildingLook = BUILDING_LOOKS[plot.kind];
  const names = (tier > 0 && look.upgraded) || look.clips;
  return {
    plot,
    view: laidInLines ? sumOf(joined, (side) => 1 << turnSide(side, turn)) : turnSide(facing, turn),
    clip: (part) => names[part] && stage.clip(names[part]),
  };
}

/** An upright strip of a building's picture, in world pixels from its pivot. */
export interface Slice {
  readonly left: number;
  readonly right: number;
  readonly depth: number;
}

/** A big building is cut into strips, each as near as its front cell, so that units sort round it. */
export function slicesOf(stage: Stage, plot: Plot): Slice[] {
  const { projection } = stage;
  const half = CELL_WIDTH / 2;
  const pivot = stage.foot(middleOf(plot));
  const cells = footprintOf(plot).map((cell) => ({
    x: stage.foot(cell).x - pivot.x,
    depth: projection.nearness(cell),
  }));
  const first = Math.min(...cells.map(({ x }) => x)) - half;
  const count = Math.round((Math.max(...cells.map(({ x }) => x)) + half - first) / half);
  return Array.from({ length: count }, (_, index) => {
    const middle = first + (index + 0.5) * half;
    const inStrip = cells.filter(({ x }) => Math.abs(x - middle) < half);
    return {
      left: index === 0 ? -Infinity : middle - half / 2,
      right: index === count - 1 ? Infinity : middle + half / 2,
      depth: Math.max(...inStrip.map(({ depth }) => depth)),
    };
  });
}

/** Draws the part of a frame that lies in a strip, and between two heights above its pivot. */
export function drawSlice(
  stage: Stage,
  frame: Frame,
  pivot: Point,
  { left, right, depth }: Slice,
  style: SpriteStyle,
  [low, high] = [-Infinity, Infinity],
): void {
  const crop = {
    left: clamp((left + frame.pivotX) / frame.width, 0, 1),
    right: clamp((right + frame.pivotX) / frame.width, 0, 1),
    top: clamp((frame.pivotY - high) / frame.height, 0, 1),
    bottom: clamp((frame.pivotY - low) / frame.height, 0, 1),
  };
  if (crop.left < crop.right && crop.top < crop.bottom) {
    stage.painter.sprite(cropped(frame, crop), pivot.x, pivot.y, depth, style);
  }
}
