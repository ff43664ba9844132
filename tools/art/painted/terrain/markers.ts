import type { PaintedClip } from '../../kit/definitions';
import { INK } from '../../kit/palette';
import { times } from '../../kit/part';
import { centred, disc, type Brush } from '../brushes';

// Signs on the board, in white for the game to tint. Each meaning has a shape of its own.

const SIDE = 96;

/** Laid flat on a cell, so it keeps its whole square. */
export const decal = (brush: Brush): PaintedClip => ({
  ...centred([SIDE, SIDE], brush),
  swatch: true,
});

function roundedSquare(half: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(-half, -half, half * 2, half * 2, radius);
  return path;
}

export function stroke(
  context: CanvasRenderingContext2D,
  path: Path2D | string,
  width: number,
  edge = 0,
): void {
  const shape = typeof path === 'string' ? new Path2D(path) : path;
  for (const [colour, lineWidth] of [
    [`${INK}b0`, edge && width + edge * 2],
    ['#fff', width],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = lineWidth;
    if (lineWidth > 0) context.stroke(shape);
  }
}

export function outlined(context: CanvasRenderingContext2D, path: string): void {
  context.strokeStyle = INK;
  context.lineWidth = 6;
  context.stroke(new Path2D(path));
  context.fill(new Path2D(path));
}

function tile(context: CanvasRenderingContext2D, fill: number): Path2D {
  const square = roundedSquare(42, 13);
  context.fillStyle = `rgb(255 255 255 / ${fill})`;
  context.fill(square);
  stroke(context, square, 4.5);
  return square;
}

export const MARKERS = {
  pad: decal((context) => context.fill(roundedSquare(46, 30))),
  tile: decal((context) => void tile(context, 0.4)),
  hatch: decal((context) => {
    context.clip(tile(context, 0.42));
    context.lineCap = 'butt';
    stroke(context, times(7, (index) => `M${index * 24 - 120} 48l96 -96`).join(''), 7);
  }),
  cross: decal((context) => {
    tile(context, 0.45);
    stroke(context, 'M-24 0h48M0 -24v48', 11, 2);
  }),
  brackets: decal((context) => {
    times(4, () => {
      context.rotate(Math.PI / 2);
      stroke(context, 'M16 41h13q12 0 12 -12v-13', 7, 2);
    });
  }),
  halo: decal((context) => stroke(context, 'M38 0a38 38 0 1 0 -76 0a38 38 0 1 0 76 0', 9, 2)),
  chevron: decal((context) => stroke(context, 'M-14 -28L16 0L-14 28', 18, 4)),
  dot: decal((context) => stroke(context, 'M0 0h0.1', 60, 8)),

  wavelet: centred([64, 16], (context) =>
    stroke(context, 'M-28 1q7 5 14 -2q7 7 14 0q7 7 14 0q7 7 14 2', 3),
  ),
  badge: centred([44, 44], (context) =>
    outlined(context, 'M17 0a17 17 0 1 0 -34 0a17 17 0 1 0 34 0'),
  ),
  pointer: centred([44, 44], (context) => outlined(context, 'M-14 -11h28L0 12z')),
  reticle: centred([64, 64], (context) => {
    stroke(
      context,
      'M18 0a18 18 0 1 0 -36 0a18 18 0 1 0 36 0M11 0h15M-11 0h-15M0 11v15M0 -11v-15',
      4.5,
      2.5,
    );
  }),
  shield: centred([48, 48], (context) =>
    outlined(context, 'M0 -18q8 5 16 5q1 22 -16 32q-17 -10 -16 -32q8 0 16 -5z'),
  ),
  skull: centred([48, 48], (context) => {
    outlined(context, 'M-10 10a17 16 0 1 1 20 0v8h-20z');
    context.fillStyle = INK;
    for (const side of [-1, 1]) {
      disc(context, side * 7, -1, 5);
      context.fillRect(side * 3.5 - 1.2, 11, 2.4, 8);
    }
  }),
} satisfies Record<string, PaintedClip>;
