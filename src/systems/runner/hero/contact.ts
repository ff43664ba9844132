import { hazardRules, type Answer, type HazardRules } from '../content/hazards';
import type { Hazard } from '../elements/elements';
import { hazardSpot } from '../elements/hazardSpot';
import type { Segment } from '../track/segment';
import type { Body } from './body';

/** A hazard's hit box during one tick, seen from the hero. */
export interface HitBox {
  hazard: Hazard;
  rules: HazardRules;
  /** Its place in its segment's list. */
  index: number;
  x: number;
  bottom: number;
  top: number;
  /** Metres in front of the hero at the start of the tick, and at its end. */
  wasAhead: number;
  ahead: number;
}

export type Contact = 'none' | 'defeat' | 'clip' | 'headOn';

const STANDING_HEIGHT = 1.5;
const SLIDING_HEIGHT = 0.6;
/** How near the middles of hero and hazard come before they touch: across the road, and along. */
const TOUCH_WIDTH = 1;
export const TOUCH_DEPTH = 0.5;
/** An overlap thinner than this, across or upward, is only a clip. */
const CLIP_MARGIN = 0.5;
export const SWORD_REACH = 3.2;
const SWORD_WIDTH = 1.3;

/** The boxes from `range` metres ahead to just behind, as the hero runs from `from` to `to`. */
export function hitBoxes(
  segment: Segment,
  from: number,
  to: number,
  range = SWORD_REACH,
): HitBox[] {
  const boxes: HitBox[] = [];
  segment.hazards.forEach((hazard, index) => {
    if (hazard.distance > to + range || hazard.distance < from - TOUCH_DEPTH) return;
    const rules = hazardRules(hazard.kind);
    const spot = hazardSpot(hazard, segment.beatLength, to);
    boxes.push({
      hazard,
      rules,
      index,
      x: spot.x,
      bottom: spot.height + rules.bottom,
      top: spot.height + rules.top,
      wasAhead: hazardSpot(hazard, segment.beatLength, from).distance - from,
      ahead: spot.distance - to,
    });
  });
  return boxes;
}

function headHeight(body: Body): number {
  return body.height + (body.slide > 0 ? SLIDING_HEIGHT : STANDING_HEIGHT);
}

/** Whether the hero would hit the box by carrying on as now. */
export function isInLine(body: Body, box: HitBox): boolean {
  if (Math.abs(body.x - box.x) >= TOUCH_WIDTH) return false;
  return Math.max(0, body.height) < box.top && headHeight(body) > box.bottom;
}

/** Swept along the road, so that no speed carries the hero through a thin hazard. */
function touches(body: Body, box: HitBox): boolean {
  return box.ahead < TOUCH_DEPTH && box.wasAhead > -TOUCH_DEPTH && isInLine(body, box);
}

/** Whether a strike is live, with the box in front of the hero and within `reach` metres. */
export function isStruck(body: Body, box: HitBox, reach = SWORD_REACH): boolean {
  return (
    body.strike > 0 &&
    box.ahead < reach &&
    box.wasAhead > -TOUCH_DEPTH &&
    Math.abs(body.x - box.x) < SWORD_WIDTH
  );
}

const DEFEATS: Readonly<Record<Answer, (body: Body, box: HitBox) => boolean>> = {
  strike: isStruck,
  slide: (body, box) => body.slide > 0 && touches(body, box),
  jump: (body, box) => !body.grounded && touches(body, box),
  dodge: () => false,
};

export function contactWith(body: Body, box: HitBox): Contact {
  if ((box.rules.zombie ?? box.rules.returns) && DEFEATS[box.rules.answer](body, box))
    return 'defeat';
  if (!touches(body, box)) return 'none';
  const isGlancing =
    Math.abs(body.x - box.x) > TOUCH_WIDTH - CLIP_MARGIN ||
    body.height > box.top - CLIP_MARGIN ||
    box.wasAhead < TOUCH_DEPTH;
  return isGlancing ? 'clip' : 'headOn';
}

/** A strike that lands leaves the sword ready for the next. */
export function followThrough(body: Body, box: HitBox): void {
  if (box.rules.answer === 'strike') body.strikeBlock = 0;
}
