// A building that is being built or upgraded.

import { noiseAt } from '../../systems/core/random';
import type { Building } from '../../systems/tactics/building/building';
import { footprintOf, middleOf, sizeOf } from '../../systems/tactics/building/footprint';
import { structureOf } from '../../systems/tactics/content/buildings';
import { multiplyColours } from '../drawing/colour';
import type { SpriteStyle } from '../drawing/Painter';
import { drawSlice, slicesOf, type BuildingFrame } from './buildingArt';
import { LAYER } from './DrawOrder';
import type { Stage } from './Stage';

const BLUEPRINT: SpriteStyle = { tint: 0x6f9fd0, add: 0x386080, alpha: 0.42 };
const GLOWING_EDGE = 0xb08a28;
const EARTH = 0xc8a070;
/** The dissolve's columns, and how ragged its edge is, in world pixels. */
const GRAIN = { width: 8, ragged: 26, glow: 9 };

/** Shows a building from the ground up to a ragged, glowing line, and as a blueprint above it. */
export function drawDissolve(
  stage: Stage,
  { plot, clip, view }: BuildingFrame,
  done: number,
): void {
  const frame = clip('body')?.still(view);
  if (!frame) return;
  const middle = middleOf(plot);
  const pivot = stage.foot(middle);
  const tint = stage.light.at(middle);
  const frontCorner = footprintOf(plot)
    .map((cell) => stage.foot(cell))
    .reduce((a, b) => (a.y > b.y ? a : b));
  const lowest = frame.pivotY - frame.height;
  for (const slice of slicesOf(stage, plot)) {
    const right = Math.min(slice.right, frame.width - frame.pivotX);
    for (let left = Math.max(slice.left, -frame.pivotX); left < right; left += GRAIN.width) {
      const column = { left, right: Math.min(left + GRAIN.width, right), depth: slice.depth };
      // The ground under a column is higher on the screen the further it is from the front corner.
      const ground = lowest + Math.abs(left + pivot.x - frontCorner.x) / 2;
      const ragged = GRAIN.ragged * noiseAt(Math.round(left), plot.x, Math.floor(done * 24));
      const line =
        ground - GRAIN.ragged + ragged + done * (frame.pivotY - ground + GRAIN.ragged + GRAIN.glow);
      drawSlice(stage, frame, pivot, column, BLUEPRINT, [done > 0 ? line : -Infinity, Infinity]);
      if (done === 0) continue;
      drawSlice(stage, frame, pivot, column, { tint }, [-Infinity, line - GRAIN.glow]);
      drawSlice(stage, frame, pivot, column, { add: GLOWING_EDGE }, [line - GRAIN.glow, line]);
    }
  }
}

/** Bare earth and pegs mark out a site. */
export function drawSiteWorks(stage: Stage, site: Building): void {
  const size = sizeOf(site);
  for (const cell of footprintOf(site)) {
    stage.decal('marker/pad', cell, LAYER.shadow, {
      tint: multiplyColours(EARTH, stage.light.at(cell)),
      alpha: 0.6,
    });
  }
  if (structureOf(site.kind).laidInLines) return;
  for (const x of [site.x - 0.42, site.x + size.x - 0.58]) {
    for (const y of [site.y - 0.42, site.y + size.y - 0.58])
      stage.stand(stage.clip('props/stake').still(), { x, y }, {}, 0.45);
  }
  if (size.x * size.y > 2 && !site.built)
    stage.stand(stage.clip('props/site').still(), middleOf(site));
}
