import { lively } from '../../platform/presentation';
import { lerp } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';
import { INK, mixColours, WHITE, withAlpha } from '../drawing/colour';
import { LINE_SPREAD } from '../drawing/Painter';
import { QUAD } from '../drawing/QuadQueue';
import type { Stage } from './Stage';

export interface ArrowStyle {
  /** In world pixels, at its head. It tapers toward its tail. */
  readonly width: number;
  readonly tint: number;
  readonly alpha: number;
  /** How far its middle rises above the straight line, in world pixels. */
  readonly arch: number;
  readonly depth: number;
  /** The colour round it. One with none thins out in the middle, to stay in the background. */
  readonly rim?: number;
}

/** `sign/arrowhead`: its length, the shaft that suits it, and the distance from its middle to a side. */
const HEAD = { length: 28, shaft: 14, inradius: 10 };
/** In label pixels. */
const RIM = 1.4;
const SEGMENT_PIXELS = 26;

/** A place along the shaft, with the unit vector across it there. */
interface Joint {
  readonly x: number;
  readonly y: number;
  readonly acrossX: number;
  readonly acrossY: number;
  readonly half: number;
  readonly colour: number;
  readonly alpha: number;
}

function pointAlong(from: Point, to: Point, arch: number, along: number): Point {
  return {
    x: lerp(from.x, to.x, along),
    y: lerp(from.y, to.y, along) - arch * 4 * along * (1 - along),
  };
}

/** `neck` is the share of the way at which the head begins. */
function jointsOf(stage: Stage, from: Point, to: Point, neck: number, style: ArrowStyle): Joint[] {
  const { width, tint, alpha, arch, rim } = style;
  const count = Math.max(3, Math.ceil(distanceBetween(from, to) / SEGMENT_PIXELS));
  const gleam = ((stage.time * 0.9) % 1) * 1.6 - 0.3;
  const brightest = lively(0.22);
  const joints: Joint[] = [];
  for (let index = 0; index <= count; index++) {
    const share = index / count;
    const along = share * (neck + 0.02);
    const { x, y } = pointAlong(from, to, arch, along);
    const dx = to.x - from.x;
    const dy = to.y - from.y - arch * 4 * (1 - 2 * along);
    const speed = Math.sqrt(dx * dx + dy * dy) || 1;
    joints.push({
      x,
      y,
      acrossX: dy / speed,
      acrossY: -dx / speed,
      half: (width * lerp(0.5, 1, share) * LINE_SPREAD) / 2,
      colour: mixColours(tint, WHITE, brightest * Math.max(0, 1 - Math.abs(share - gleam) * 3.5)),
      alpha: rim === undefined ? alpha * (0.4 + 0.6 * (2 * share - 1) ** 2) : alpha,
    });
  }
  return joints;
}

/** A crowd has hundreds of these quads, so they are written straight to the queue. */
function drawShaft(
  stage: Stage,
  joints: readonly Joint[],
  depth: number,
  margin: number,
  colour?: number,
): void {
  const { queue } = stage.painter;
  const frame = stage.clip('fx/line').still();
  let start: Joint | undefined;
  for (const end of joints) {
    if (start) {
      const at = queue.add(frame, depth);
      queue.colour(at, 0, 0);
      for (let corner = 0; corner < 4; corner++) {
        const joint = corner === 0 || corner === 3 ? start : end;
        const out = (corner < 2 ? 1 : -1) * (joint.half + margin);
        queue.pin(at, corner, joint.x + joint.acrossX * out, joint.y + joint.acrossY * out);
        queue.words[at + QUAD.tints + corner] = withAlpha(colour ?? joint.colour, joint.alpha);
      }
    }
    start = end;
  }
}

/** An outlined arrow through the air, with its tip at `to`. A gleam runs along it from tail to head. */
export function drawArrow(stage: Stage, from: Point, to: Point, style: ArrowStyle): void {
  const { width, tint, alpha, arch, depth, rim } = style;
  const length = distanceBetween(from, to);
  if (length === 0) return;
  const headScale = (width / HEAD.shaft) * (rim === undefined ? 1.6 : 0.92);
  const lastSpeed = distanceBetween(from, { x: to.x, y: to.y + arch * 4 });
  const neck = Math.max(0.2, 1 - (HEAD.length * headScale) / Math.max(lastSpeed, length));
  const joints = jointsOf(stage, from, to, neck, style);

  const head = stage.clip('sign/arrowhead').still();
  const base = pointAlong(from, to, arch, neck);
  const rotation = Math.atan2(to.y - base.y, to.x - base.x);
  const drawLayer = (margin: number, colour?: number): void => {
    drawShaft(stage, joints, depth, margin * LINE_SPREAD, colour);
    const scale = headScale + margin / HEAD.inradius;
    const { x, y } = pointBetween(base, to, (-margin * 0.9) / distanceBetween(base, to));
    const shown = withAlpha(colour ?? tint, alpha);
    stage.painter.stamp(head, x, y, depth, scale, scale, rotation, shown, 0);
  };
  // From the outside in, so that the head and the shaft share one outline.
  if (rim !== undefined) {
    drawLayer(RIM * stage.pixel * 1.7, INK);
    drawLayer(RIM * stage.pixel, rim);
  }
  drawLayer(0);
}
