import { noiseAt } from '../../../../src/systems/core/random';
import type { Clips, PaintedClip } from '../../kit/definitions';
import { jitter, wave } from '../../kit/maths';
import { INK, tintOf, toward, type Tints } from '../../kit/palette';
import { times } from '../../kit/part';
import { disc, softDisc, type Brush } from '../brushes';

type Context = CanvasRenderingContext2D;

/** Every brush here paints a square this many units wide, whatever its swatch's size. */
export const SIDE = 100;

export function swatch(width: number, height: number, brush: Brush, views = 1): PaintedClip {
  return {
    kind: 'painted',
    size: [width, height],
    swatch: true,
    views,
    paint(context, moment) {
      context.scale(width / SIDE, height / SIDE);
      context.lineCap = context.lineJoin = 'round';
      brush(context, moment);
    },
  };
}

/** A lane's surface, with a small copy for the distance, where the large one would shimmer. */
export function laneSwatches(name: string, brush: Brush, views: number): Clips {
  return { [name]: swatch(160, 160, brush, views), [`${name}-far`]: swatch(64, 48, brush, views) };
}

export function flood(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, SIDE, SIDE);
}

/** A rounded slab with a lit far edge and a shaded near one. */
export function stone(
  context: Context,
  colour: string,
  [x, y, width, height]: readonly [number, number, number, number],
  radius = 5,
): void {
  const layers = [
    [toward(colour, '#5a3a70', 0.22), 0, 0],
    [toward(colour, '#ffffff', 0.35), 0, 2.8],
    [colour, 1.4, 2.8],
  ] as const;
  for (const [fill, inset, lip] of layers) {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(x + inset / 2, y + inset, width - inset / 2, height - inset - lip, radius);
    context.fill();
  }
}

export function stroke(context: Context, colour: string, width: number, path: string): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

export function steps(tints: Tints, joint: string): Brush {
  return (context) =>
    times(2, (step) => {
      context.fillStyle = toward(joint, '#3a2f58', 0.25);
      context.fillRect(0, step * 50, SIDE, 50);
      stone(context, toward(tintOf(tints, step), joint, 0.75), [1.5, step * 50 + 20, 97, 29], 2);
      stone(context, tintOf(tints, step), [1.5, step * 50, 97, 35], 3);
    });
}

export function kerb(tints: Tints, ground: string): Brush {
  return (context) => {
    flood(context, ground);
    times(2, (index) => stone(context, tintOf(tints, index), [2, index * 50 + 1, 92, 48], 10));
  };
}

/** Grass, sand or snow. Marks keep off the edges, so that any two squares join. */
export function turf(base: string, patch: string, mark: string, flecks: Tints): Brush {
  return (context, { view }) => {
    flood(context, base);
    const place = (index: number, salt: number): [number, number] => [
      16 + noiseAt(index, view, salt) * 68,
      16 + noiseAt(view, index, salt + 1) * 68,
    ];
    context.fillStyle = patch;
    times(7, (index) => disc(context, ...place(index, 1), 8 + (index % 3) * 3));
    times(6, (index) =>
      stroke(context, mark, 1.8, `M${place(index, 3).join(' ')}m-4 -4l2 4m2 0v-6m2 6l2-4`),
    );
    times(4, (index) => {
      context.fillStyle = tintOf(flecks, index, view);
      disc(context, ...place(index, 5), 2);
    });
  };
}

/** Level strata under a lip of the ground above. It is sheared hard, so it has no upright lines. */
export function cliff(rock: Tints, cover: string): Brush {
  return (context, { view }) => {
    const band = (colour: string, depth: number, layer: number): void => {
      context.fillStyle = colour;
      context.beginPath();
      times(11, (step) =>
        context.lineTo(step * 10, depth + jitter(1.6, layer, view) * (1 - wave(step / 10, -0.25))),
      );
      context.lineTo(SIDE, 0);
      context.lineTo(0, 0);
      context.fill();
    };
    [110, 84, 66, 50, 29].forEach((depth, layer) => {
      const colour = rock[layer % rock.length] ?? cover;
      band(toward(colour, '#ffffff', 0.25), depth + 3, layer);
      band(toward(colour, '#4a2f60', 0.35), depth, layer);
      band(colour, depth - 3, layer);
    });
    band(toward(tintOf(rock, 0), '#3a2f58', 0.5), 15, 9);
    band(toward(cover, '#3a2f58', 0.2), 9, 9);
  };
}

/** Clear on the seaward side, which is the bottom. */
export const paintSurf: Brush = (context) => {
  context.fillStyle = '#fff';
  for (const [opacity, reach, phase] of [
    [0.2, 88, 0.3],
    [0.3, 58, 0.6],
    [1, 24, 0],
  ] as const) {
    context.globalAlpha = opacity;
    context.beginPath();
    times(21, (step) => context.lineTo(step * 5, reach + 7 * wave(step / 20, phase)));
    context.lineTo(SIDE, 0);
    context.lineTo(0, 0);
    context.fill();
  }
};

export function planks(tints: Tints, isRotten = false): Brush {
  return (context, { view }) => {
    flood(context, '#4f3140');
    times(4, (plank) => {
      const colour = tintOf(tints, plank, view);
      const top = plank * 25;
      stone(context, colour, [1.5 + jitter(1, plank, view), top + 0.8, 96.5, 23.6], 2.5);
      stroke(
        context,
        toward(colour, '#6f4133', 0.3),
        0.9,
        `M${20 + jitter(10, plank)} ${top + 8}h34m-16 7h${30 + jitter(10, view, plank)}`,
      );
      context.fillStyle = '#6f5560';
      for (const x of [9, 91]) disc(context, x, top + 11, 1.7);
    });
    if (!isRotten) return;
    stroke(
      context,
      '#ff5a3c',
      7,
      'M46 0l12 18l-20 16l22 18l-18 20l10 14l-6 14M38 34l-26 8M60 52l28-10',
    );
    stroke(
      context,
      INK,
      3.5,
      'M46 0l12 18l-20 16l22 18l-18 20l10 14l-6 14M38 34l-26 8M60 52l28-10',
    );
  };
}

/** Points up the swatch. White, for the game to tint. */
export const paintChevron: Brush = (context) => stroke(context, '#fff', 22, 'M14 72L50 28L86 72');

/** The near lip of a hole: red teeth, as on everything that is jumped. */
export const paintBrink: Brush = (context) => {
  flood(context, '#fff1d4');
  context.fillStyle = '#f0443e';
  times(4, (tooth) => context.fill(new Path2D(`M${tooth * 25} 100l12.5-100l12.5 100z`)));
};

/** A crossed disc, laid where something is about to be. It must show on every region's road. */
export const paintWarning: Brush = (context) => {
  for (const [colour, radius] of [
    [INK, 49],
    ['#fff', 45],
    ['#f0303a', 38],
  ] as const) {
    context.fillStyle = colour;
    disc(context, 50, 50, radius);
  }
  stroke(context, '#fff', 12, 'M33 33l34 34m0-34l-34 34');
};

export const paintBubble: Brush = (context) => {
  softDisc(context, 62, 255, (out) => 0.1 + 0.65 * out ** 5);
  stroke(context, '#fff', 3.5, 'M-61 0a61 61 0 0 1 122 0a61 61 0 0 1-122 0');
  stroke(context, '#fff', 6, 'M-46-16a49 49 0 0 1 28-30');
};
