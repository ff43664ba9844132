import type { PaintedClip } from '../../kit/definitions';
import { times } from '../../kit/part';
import { flood, scallops, swatch, type Hand } from './ground';
import type { Soil } from './soils';

// The upright sides of cells. One texture is one cell wide and one level high.

export const FACE_WIDTH = 72;
export const FACE_HEIGHT = 40;
export const OVERHANG_HEIGHT = 20;

export const face = (name: string, views: number, paint: (hand: Hand) => void): PaintedClip =>
  swatch(name, [FACE_WIDTH, FACE_HEIGHT], views, paint);

function stone(
  { context }: Hand,
  box: [number, number, number, number],
  colour: string,
  radius: number,
): void {
  const [x, y, width, height] = box;
  const paint = (fill: string, top: number, bottom: number): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(x, y + top, width, height - top - bottom, radius);
    context.fill();
  };
  paint(colour, 0, 0);
  paint('#ffffff59', 0, height * 0.4);
  paint(colour, Math.min(3, height / 4), 0);
  paint('#4a3a6a26', height * 0.68, 0);
}

/** A step that can be walked up: earth. */
export const bankOf = ({ bank: [upper, lower, stones] }: Soil): PaintedClip =>
  face('bank', 4, (hand) => {
    const { context, between, choose } = hand;
    flood(hand, upper);
    context.fillStyle = lower;
    context.beginPath();
    context.moveTo(0, 25);
    context.bezierCurveTo(22, between(17, 33), 50, between(17, 33), FACE_WIDTH, 25);
    context.lineTo(FACE_WIDTH, FACE_HEIGHT);
    context.lineTo(0, FACE_HEIGHT);
    context.fill();
    times(4, (index) => {
      const width = between(6, 12);
      const colour = choose(stones);
      stone(
        hand,
        [3 + index * 17 + between(0, 4), between(15, 31), width, width * 0.62],
        colour,
        4,
      );
    });
  });

/** A cliff, which cannot: bare rock. */
export const cliffOf = ({ cliff: [cracks, tints] }: Soil): PaintedClip =>
  face('cliff', 6, (hand) => {
    const { between, choose } = hand;
    flood(hand, cracks);
    const cuts = [0, between(18, 29), between(43, 55), FACE_WIDTH];
    cuts.slice(1).forEach((right, column) => {
      const left = cuts[column] ?? 0;
      const split = between(0, 1) < 0.6 ? between(14, 26) : FACE_HEIGHT;
      stone(hand, [left + 0.7, 0.6, right - left - 1.4, split - 1.2], choose(tints), 5);
      if (split < FACE_HEIGHT) {
        stone(
          hand,
          [left + 0.7, split + 0.6, right - left - 1.4, FACE_HEIGHT - split - 1.2],
          choose(tints),
          5,
        );
      }
    });
  });

/** Turf hanging over the top of a face. */
export const turfOf = ({ overhang }: Soil): PaintedClip =>
  swatch('turf', [FACE_WIDTH, OVERHANG_HEIGHT], 4, (hand) => {
    const { context } = hand;
    const tufts = scallops(hand, FACE_WIDTH, 14, 5);
    context.fillStyle = '#3a2a4a50';
    context.translate(0, 4.5);
    context.fill(tufts);
    context.translate(0, -4.5);
    context.fillStyle = overhang;
    context.fill(tufts);
  });
