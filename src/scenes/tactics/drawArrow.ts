import { lively } from '../../platform/presentation';
import { lerp } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';
import { INK, mixColours, WHITE, withAlpha } from '../drawing/colour';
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
/** The clear margin of `fx/line` makes it look this much thinner than its quad. */
const SPREAD = 16 / 13;

/** An outlined arrow through the air, with its tip at `to`. A gleam runs along it from tail to head. */
export function drawArrow(stage: Stage, from: Point, to: Point, style: ArrowStyle): void {
  const { width, tint, alpha, arch, depth, rim } = style;
  const isFaint = rim === undefined;
  const { painter } = stage;
  const length = distanceBetween(from, to);
  if (length === 0) return;
  const at = (along: number): Point => ({
    x: lerp(from.x, to.x, along),
    y: lerp(from.y, to.y, along) - arch * 4 * along * (1 - along),
  });
  const headScale = (width / HEAD.shaft) * (isFaint ? 1.6 : 0.92);
  const lastSpeed = Math.hypot(to.x - from.x, to.y - from.y + arch * 4);
  const neck = Math.max(0.2, 1 - (HEAD.length * headScale) / Math.max(lastSpeed, length));
  const count = Math.max(3, Math.ceil(length / SEGMENT_PIXELS));
  const gleam = ((stage.time * 0.9) % 1) * 1.6 - 0.3;
  const joints = Array.from({ length: count + 1 }, (_, index) => {
    const share = index / count;
    const along = share * (neck + 0.02);
    const dx = to.x - from.x;
    const dy = to.y - from.y - arch * 4 * (1 - 2 * along);
    const speed = Math.hypot(dx, dy) || 1;
    const shine = lively(0.22) * Math.max(0, 1 - Math.abs(share - gleam) * 3.5);
    return {
      ...at(along),
      normal: { x: dy / speed, y: -dx / speed },
      half: (width * lerp(0.5, 1, share) * SPREAD) / 2,
      colour: mixColours(tint, WHITE, shine),
      alpha: isFaint ? alpha * (0.4 + 0.6 * (2 * share - 1) ** 2) : alpha,
    };
  });

  const shaft = stage.clip('fx/line').still();
  const head = stage.clip('sign/arrowhead').still();
  const base = at(neck);
  const rotation = Math.atan2(to.y - base.y, to.x - base.x);
  const drawShaft = (margin: number, colour?: number): void => {
    const side = ({ x, y, normal, half }: (typeof joints)[number], way: number): Point => ({
      x: x + normal.x * way * (half + margin),
      y: y + normal.y * way * (half + margin),
    });
    joints.forEach((end, index) => {
      const start = joints[index - 1];
      if (!start) return;
      painter.quad(shaft, [side(start, 1), side(end, 1), side(end, -1), side(start, -1)], depth, {
        tint: colour ?? [start.colour, end.colour, end.colour, start.colour],
        alpha: [start.alpha, end.alpha, end.alpha, start.alpha],
      });
    });
  };

  const drawHead = (margin: number, colour: number): void => {
    const scale = headScale + margin / HEAD.inradius;
    const { x, y } = pointBetween(base, to, (-margin * 0.9) / distanceBetween(base, to));
    painter.stamp(head, x, y, depth, scale, scale, rotation, withAlpha(colour, alpha), 0);
  };
  // From the outside in, so that the head and the shaft share one outline.
  if (rim !== undefined) {
    const margin = RIM * stage.pixel;
    for (const [reach, colour] of [
      [margin * 1.7, INK],
      [margin, rim],
    ] as const) {
      drawShaft(reach * SPREAD, colour);
      drawHead(reach, colour);
    }
  }
  drawShaft(0);
  drawHead(0, tint);
}
