import { groundLaidBy, ofType } from '../../app/tactics/eventQueries';
import { BUILDING_LOOKS } from '../../app/tactics/looks/buildings';
import { samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import type { Events } from '../../systems/tactics/events';
import { byId } from '../../systems/tactics/lookup';
import { INK, WHITE } from '../drawing/colour';
import { drawArrow } from './drawArrow';
import { DEPTH, LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import { layPatches } from './PatchesView';
import type { Stage } from './Stage';

// What an order, or the round's end, would do to the board itself.

/** How something is drawn where an order would leave it. */
export const GHOSTLY = { tint: 0xb0d8ff, add: 0x183050, alpha: 0.75 };

/** In world pixels: the two levels by which a cell is raised or sunk. */
const SHIFT_ARROW = 78;

/** The way that something would be shoved or rolled. */
export function drawSlide(stage: Stage, from: Point, to: Point, width: number, tint = WHITE): void {
  drawArrow(stage, stage.above(from, 8), stage.above(to, 8), {
    width: width * stage.pixel,
    tint,
    rim: INK,
    alpha: 1,
    arch: 0,
    depth: DEPTH.air + 1,
  });
}

/** It blinks inside a border, so that it is not taken for what lies there now. */
function drawNewGround(stage: Stage, events: Events, strength: number, border: number): void {
  const patches = groundLaidBy(events);
  if (patches.length === 0) return;
  const alpha = strength * (0.75 + 0.25 * stage.pulse(1.2));
  layPatches(stage, patches, LAYER.area + 0.5, () => alpha);
  stage.outline(patches, 2.5 * stage.pixel, { tint: border });
}

/** `battle` is as it stands before the order. */
export function drawOrderOutcome(stage: Stage, battle: Battle, events: Events): void {
  drawNewGround(stage, events, 0.85, WHITE);
  for (const { from, to } of ofType(events, 'leapt'))
    drawSlide(stage, from, to, 4.5, COLOUR.selected);
  for (const { at, by } of ofType(events, 'groundShifted')) {
    const [low, high] = [stage.above(at, 0), stage.above(at, SHIFT_ARROW)];
    const style = {
      width: 4.5 * stage.pixel,
      tint: COLOUR.selected,
      rim: INK,
      alpha: 1,
      arch: 0,
      depth: DEPTH.air + 1,
    };
    drawArrow(stage, by > 0 ? low : high, by > 0 ? high : low, style);
  }
  for (const { building } of ofType(events, 'built'))
    stage.stand(
      stage.clip(BUILDING_LOOKS[building.kind].clips.body).still(),
      building,
      GHOSTLY,
      0.2,
    );
  for (const { building, from, to } of ofType(events, 'rolled')) {
    const barrel = byId(battle.buildings, building);
    if (!barrel || samePoint(from, to)) continue;
    stage.stand(stage.clip(BUILDING_LOOKS[barrel.kind].clips.body).still(), to, GHOSTLY, 0.2);
    drawSlide(stage, from, to, 4.5);
  }
}

/** It is drawn lighter than an order's, in the colour of the fort's weapons. */
export function drawRoundEndOutcome(stage: Stage, events: Events): void {
  drawNewGround(stage, events, 0.5, COLOUR.range);
  for (const { from, to } of ofType(events, 'shoved'))
    drawSlide(stage, from, to, 2.4, COLOUR.range);
}
