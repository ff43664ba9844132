import type { Moment, PaintedClip, Size } from '../kit/definitions';
import { TURN } from '../kit/maths';

export type Brush = (context: CanvasRenderingContext2D, moment: Moment) => void;

/** A clip painted in white about its own centre. */
export function centred(size: Size, brush: Brush): PaintedClip {
  return {
    kind: 'painted',
    size,
    paint(context, moment) {
      context.translate(size[0] / 2, size[1] / 2);
      context.fillStyle = context.strokeStyle = '#fff';
      context.lineJoin = context.lineCap = 'round';
      brush(context, moment);
    },
  };
}

export function disc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

/** A disc whose opacity is `opacityAt` the fraction of the way to its edge. */
export function softDisc(
  context: CanvasRenderingContext2D,
  radius: number,
  grey: number,
  opacityAt: (fraction: number) => number,
): void {
  const stops = 16;
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (let stop = 0; stop <= stops; stop++) {
    gradient.addColorStop(
      stop / stops,
      `rgb(${grey} ${grey} ${grey} / ${opacityAt(stop / stops)})`,
    );
  }
  context.fillStyle = gradient;
  disc(context, 0, 0, radius);
}

/** A polygon whose corners are evenly spread round the origin, the first straight up. */
export function radialPath(radii: readonly number[]): Path2D {
  const path = new Path2D();
  radii.forEach((radius, corner) => {
    const angle = (corner / radii.length) * TURN;
    path.lineTo(Math.sin(angle) * radius, -Math.cos(angle) * radius);
  });
  path.closePath();
  return path;
}
