import type { PaintedClip } from '../../kit/definitions';
import { TURN } from '../../kit/maths';
import { INK } from '../../kit/palette';
import { times } from '../../kit/part';
import { centred, radialPath } from '../brushes';
import { decal, outlined, stroke } from './markers';

// What says who is who in a fight, in white for the game to tint.

function circle(radius: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, 0, TURN);
  return path;
}

const TEETH = times(20, (corner) => (corner % 2 ? 34 : 45));

function wash(context: CanvasRenderingContext2D, path: Path2D): void {
  context.fillStyle = 'rgb(150 150 150 / 0.45)';
  context.fill(path);
}

/** A label's background. The game stretches its middle, and keeps its ends. */
function plate(path: string): PaintedClip {
  return centred([52, 44], (context) => {
    const shading = context.createLinearGradient(0, -16, 0, 16);
    shading.addColorStop(0.35, '#fff');
    shading.addColorStop(1, '#c4c4c4');
    context.fillStyle = shading;
    outlined(context, path);
  });
}

export const SIGNS = {
  friendRing: decal((context) => {
    wash(context, circle(38));
    stroke(context, circle(38), 9, 3);
  }),
  foeRing: decal((context) => {
    const band = radialPath(TEETH);
    band.addPath(circle(28));
    wash(context, circle(28));
    context.strokeStyle = INK;
    context.lineWidth = 5;
    context.stroke(band);
    context.fillStyle = '#fff';
    context.fill(band, 'evenodd');
  }),
  /** Where an enemy will stand. */
  dashedRing: decal((context) => {
    context.setLineDash([12, (38 * TURN) / 8 - 12]);
    stroke(context, circle(38), 8, 3);
  }),
  roundPlate: plate('M-8 -16h16a14 16 0 0 1 0 32h-16a14 16 0 0 1 0 -32z'),
  pointedPlate: plate('M-13 -16h26l9 16l-9 16h-26l-9 -16z'),
  heart: centred([44, 44], (context) =>
    outlined(context, 'M0 15C-26 -3 -11 -22 0 -8C11 -22 26 -3 0 15z'),
  ),
  rank: centred([44, 48], (context) => {
    for (const top of [-2, -18]) outlined(context, `M0 ${top}l16 10v9l-16 -9l-16 9v-9z`);
  }),
  /** Points along +x, with its base on the pivot. */
  arrowhead: centred([72, 52], (context) => {
    const head = new Path2D('M0 -16L26 0L0 16z');
    context.lineWidth = 4;
    context.stroke(head);
    context.fill(head);
  }),
  /** A cell, as it is seen from the side. */
  cell: centred([60, 44], (context) => {
    outlined(context, 'M0 -15L24 0L0 15L-24 0z');
    context.fillStyle = `${INK}70`;
    context.fill(new Path2D('M0 -6L10 0L0 6L-10 0z'));
  }),
  rays: centred([128, 128], (context) => {
    const fade = context.createRadialGradient(0, 0, 8, 0, 0, 63);
    fade.addColorStop(0.3, '#fff');
    fade.addColorStop(1, '#fff0');
    context.fillStyle = fade;
    times(10, () => {
      context.rotate(TURN / 10);
      context.fill(new Path2D('M0 0L63 -10V10z'));
    });
  }),
} satisfies Record<string, PaintedClip>;
