import type { PaintedClip } from '../../kit/definitions';
import { jitter, TURN } from '../../kit/maths';
import { INK } from '../../kit/palette';
import { times } from '../../kit/part';
import { centred, disc } from '../brushes';

// Oil, fire and ice, seen from above. They differ in brightness and in edge as well as in hue.

const SIDE = 80;
const HALF = SIDE / 2;
/** How far a joined side runs on past the cell, so that no rim shows along it. */
const OVERRUN = 16;
const STEPS = 24;

type Context = CanvasRenderingContext2D;
/** How far an open side lies inside the cell, at a fraction of the way along it. */
type Shore = (along: number, side: number) => number;

/**
 * The outline of a cell's share of a patch. An open side reaches the cell's edge at any corner where
 * it meets a joined one, so it runs on into its neighbour's however the patch bends.
 */
function outlineOf(mask: number, shore: Shore, rounding: number): Path2D {
  const isJoined = (side: number): boolean => (mask & (1 << (side % 4))) !== 0;
  const path = new Path2D();
  for (let side = 0; side < 4; side++) {
    const turn = new DOMMatrix().rotate(side * 90);
    const lineTo = (out: number, along: number): void => {
      const { x, y } = turn.transformPoint({ x: out, y: along });
      path.lineTo(x, y);
    };
    if (isJoined(side)) {
      for (const end of [-1, 1]) {
        const isOpen = !isJoined(side + 2 - end);
        lineTo(HALF + OVERRUN, end * (HALF + (isOpen ? 0 : OVERRUN)));
      }
      continue;
    }
    for (let step = 0; step <= STEPS; step++) {
      const along = (step / STEPS) * 2 - 1;
      const isCorner = !isJoined(side + (along < 0 ? 3 : 1));
      const pull = isCorner ? 1 - rounding * Math.abs(along) ** 3 : 1;
      const inset = shore(step / STEPS, side);
      lineTo((HALF - inset) * pull, along * HALF * pull);
    }
  }
  path.closePath();
  return path;
}

interface Patch {
  readonly shore: Shore;
  /** The share by which a free corner is drawn in. */
  readonly rounding: number;
  readonly fill: string;
  /** Lines inside its edge, the widest first. */
  readonly rims: readonly (readonly [colour: string, width: number])[];
  /** Keeps clear of the cell's edges, or else repeats across them. */
  readonly decorate: (context: Context, mask: number) => void;
}

/** A view is a mask of the neighbours that it joins: 1 = +x, 2 = +y, 4 = -x, 8 = -y. */
function patch({ shore, rounding, fill, rims, decorate }: Patch): PaintedClip {
  const clip = centred([SIDE, SIDE], (context, { view }) => {
    const outline = outlineOf(view, shore, rounding);
    context.clip(outline);
    context.fillStyle = fill;
    context.fill(outline);
    context.save();
    decorate(context, view);
    context.restore();
    for (const [colour, width] of rims) line(context, outline, colour, width * 2);
  });
  return { ...clip, views: 16, swatch: true };
}

function line(context: Context, path: Path2D | string, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function lobed(along: number, side: number): number {
  return Math.sin(along * Math.PI) ** 2 * (4.5 + 3 * Math.sin(along * TURN * 1.5 + side * 2));
}

function jagged(along: number, side: number): number {
  const teeth = 4;
  const tooth = Math.floor(along * teeth);
  return (1 - Math.abs(((along * teeth) % 1) * 2 - 1)) * (7 + jitter(3, tooth, side));
}

function rainbowFilm(context: Context, mask: number): void {
  context.rotate(jitter(3, mask));
  ['#ff7ad0', '#ffe27a', '#5fe6d8'].forEach((colour, ring) => {
    const swirl = new Path2D();
    swirl.ellipse(0, 0, 22 - ring * 4, 17 - ring * 4, 0, 0.3 + ring * 0.3, 3.3 + ring * 0.2);
    line(context, swirl, `${colour}c0`, 3.4);
  });
  line(context, 'M-12 -15q9 -7 19 -4M15 -15h0.1', '#f2ecff', 4.5);
}

/** Hottest under the flames, and strewn with sparks and cinders. */
function embers(context: Context, mask: number): void {
  const heat = context.createRadialGradient(0, 0, 4, 0, 0, HALF);
  heat.addColorStop(0, '#ffd84a');
  heat.addColorStop(0.55, '#ff9330');
  heat.addColorStop(1, '#ff933000');
  context.fillStyle = heat;
  disc(context, 0, 0, HALF);
  times(22, (speck) => {
    context.fillStyle = speck % 2 ? '#fff0a0' : '#6a2230';
    disc(context, jitter(36, speck, mask), jitter(36, mask, speck + 30), 1.7 + jitter(0.7, speck));
  });
}

function glaze(context: Context, mask: number): void {
  // Bands from corner to corner, which run on into the next cell's.
  for (const shift of [-SIDE, 0, SIDE]) {
    line(context, `M${shift - SIDE} -${SIDE}l${2 * SIDE} ${2 * SIDE}`, '#d6f8ff', 17);
    line(context, `M${shift - SIDE + 22} -${SIDE}l${2 * SIDE} ${2 * SIDE}`, '#c0f2ff', 5);
  }
  context.translate(jitter(6, mask), jitter(6, mask, 1));
  const flake = times(3, (arm) => {
    const [x, y] = [Math.cos((arm * TURN) / 6) * 17, Math.sin((arm * TURN) / 6) * 17];
    return `M${-x} ${-y}L${x} ${y}`;
  }).join('');
  line(context, flake, '#3f9fe0', 8);
  line(context, flake, '#fff', 4);
}

export const PATCHES = {
  oiled: patch({
    shore: lobed,
    rounding: 0.27,
    fill: '#1d1630',
    rims: [
      ['#4a3a80', 7],
      ['#b9a4f5', 4.2],
      [INK, 1.6],
    ],
    decorate: rainbowFilm,
  }),
  burning: patch({
    shore: lobed,
    rounding: 0.27,
    fill: '#e04a28',
    rims: [
      ['#b8302c', 10],
      ['#ffc63c', 6.5],
      ['#3d1c2c', 4.5],
    ],
    decorate: embers,
  }),
  iced: patch({
    shore: jagged,
    rounding: 0.08,
    fill: '#8fdffa',
    rims: [
      ['#fff', 6],
      ['#1f4f9e', 2.4],
    ],
    decorate: glaze,
  }),
} satisfies Record<string, PaintedClip>;
