import { pointBetween, type Point } from '../../../../src/systems/core/point';

/**
 * The part of the plane nearer to `middle` than to any other of `middles`, drawn back from each
 * neighbour by `gapTo` it. Together the shards make crazy paving, a crust or broken ice.
 */
export function shardOf<Middle extends Point>(
  middle: Middle,
  middles: readonly Middle[],
  gapTo: (neighbour: Middle) => number,
): Path2D {
  const reach = 100;
  let corners: Point[] = [
    { x: middle.x - reach, y: middle.y - reach },
    { x: middle.x + reach, y: middle.y - reach },
    { x: middle.x + reach, y: middle.y + reach },
    { x: middle.x - reach, y: middle.y + reach },
  ];
  for (const other of middles) {
    if (other === middle) continue;
    const [dx, dy] = [other.x - middle.x, other.y - middle.y];
    const apart = Math.hypot(dx, dy);
    const beyond = ({ x, y }: Point): number =>
      ((x - middle.x) * dx + (y - middle.y) * dy) / apart - apart / 2 + gapTo(other);
    corners = corners.flatMap((from, index, all) => {
      const to = all[(index + 1) % all.length] ?? from;
      const [start, end] = [beyond(from), beyond(to)];
      const crossing = start * end < 0 ? [pointBetween(from, to, start / (start - end))] : [];
      return start <= 0 ? [from, ...crossing] : crossing;
    });
  }
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** Fills a shard grown by `rounding`, which rounds its corners, and moved down by `drop`. */
export function fillShard(
  context: CanvasRenderingContext2D,
  shard: Path2D,
  colour: string,
  rounding: number,
  drop = 0,
): void {
  context.save();
  context.translate(0, drop);
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = rounding * 2;
  context.fill(shard);
  context.stroke(shard);
  context.restore();
}
