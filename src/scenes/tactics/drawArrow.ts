import { lively } from '../../platform/presentation';
import { lerp } from '../../systems/core/numbers';
import { distanceBetween, type Point } from '../../systems/core/point';
import { INK, mixColours, WHITE } from '../drawing/colour';
import type { Stage } from './Stage';

export interface ArrowStyle {
  /** In world pixels, at its head. It tapers toward its tail. */
  readonly width: number;
  readonly tint: number;
  readonly alpha: number;
  /** How far its middle rises above the straight line, in world pixels. */
  readonly arch: number;
  readonly depth: number;
  /** Its shaft has no outline and thins out, so that it stays in the background. */
  readonly isFaint?: boolean;
}

/** The size of `sign/arrowhead`: its length, and the width of the shaft that suits it. */
const HEAD = { length: 28, shaft: 14 };
const OUTLINE = 0.2;
const SEGMENT_PIXELS = 26;
/** The clear margin of `fx/line` makes it look this much thinner than its quad. */
const SPREAD = 16 / 13;

/** An outlined arrow through the air, with its tip at `to`. A gleam runs along it from tail to head. */
export function drawArrow(stage: Stage, from: Point, to: Point, style: ArrowStyle): void {
  const { width, tint, alpha, arch, depth, isFaint } = style;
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
    const shine = lively(0.45) * Math.max(0, 1 - Math.abs(share - gleam) * 3.5);
    return {
      ...at(along),
      normal: { x: dy / speed, y: -dx / speed },
      half: (width * lerp(0.5, 1, share) * SPREAD) / 2,
      colour: mixColours(tint, WHITE, shine),
      alpha: isFaint ? alpha * (0.4 + 0.6 * (2 * share - 1) ** 2) : alpha,
    };
  });

  const frame = stage.clip('fx/line').still();
  for (const isOutline of isFaint ? [false] : [true, false]) {
    const side = ({ x, y, normal, half }: (typeof joints)[number], way: number): Point => {
      const reach = way * (half + (isOutline ? width * OUTLINE * SPREAD : 0));
      return { x: x + normal.x * reach, y: y + normal.y * reach };
    };
    joints.forEach((end, index) => {
      const start = joints[index - 1];
      if (!start) return;
      painter.quad(frame, [side(start, 1), side(end, 1), side(end, -1), side(start, -1)], depth, {
        tint: isOutline ? INK : [start.colour, end.colour, end.colour, start.colour],
        alpha: [start.alpha, end.alpha, end.alpha, start.alpha],
      });
    });
  }
  const base = at(neck);
  painter.sprite(stage.clip('sign/arrowhead').still(), base.x, base.y, depth, {
    rotation: Math.atan2(to.y - base.y, to.x - base.x),
    scale: headScale,
    tint,
    alpha,
  });
}
