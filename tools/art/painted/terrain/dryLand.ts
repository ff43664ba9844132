import { itemAt } from '../../../../src/systems/core/lists';
import { wave } from '../../kit/maths';
import { toward } from '../../kit/palette';
import { times } from '../../kit/part';
import { face, FACE_HEIGHT, FACE_WIDTH } from './faces';
import { flood, lawn, line, top, type Hand } from './ground';
import { CANYON_SOIL } from './soils';

// What the canyon paints in place of the meadow's grass and blocks.

function ripples(hand: Hand): void {
  const [x, y] = [hand.between(10, 30), hand.between(14, 46)];
  times(3, (ridge) => {
    const path = `M${x + ridge * 5} ${y + ridge * 14}q11-8 22 0t22 0`;
    line(hand, '#d98c4c90', 3, path, 2.5);
    line(hand, '#ffd596', 2.6, path);
  });
}

function cracks(hand: Hand): void {
  const [x, y] = [hand.between(38, 58), hand.between(38, 58)];
  const path = `M${x} ${y}l-12 6l-5 13m5-13l-14-5M${x} ${y}l13 8l2 14m-2-14l14-6M${x} ${y}l2-14l-10-10m10 10l12-7`;
  line(hand, '#ffd596', 2, path, 1.8);
  line(hand, '#c47a44', 1.8, path);
}

export const parchedEarth = top('grass', (hand, view) => {
  lawn(hand, CANYON_SOIL);
  [ripples, cracks, ripples][view]?.(hand);
});

/** Every bed meets the sides at the same height, so that it runs on from cell to cell. */
export const sandstone = face('cliff', 6, (hand) => {
  const { context, between } = hand;
  const [crack, beds] = CANYON_SOIL.cliff;
  flood(hand, itemAt(beds, 0));
  [0, 11, 17, 30].forEach((depth, bed) => {
    const [sag, ripple] = bed === 0 ? [0, 0] : [between(-2.5, 2.5), between(-1.2, 1.2)];
    const colour = itemAt(beds, bed);
    const lay = (fill: string, drop: number): void => {
      context.fillStyle = fill;
      context.beginPath();
      times(7, (step) =>
        context.lineTo(
          (step * FACE_WIDTH) / 6,
          depth + drop + sag * wave(step / 12) + ripple * wave(step / 3),
        ),
      );
      context.lineTo(FACE_WIDTH, FACE_HEIGHT);
      context.lineTo(0, FACE_HEIGHT);
      context.fill();
    };
    lay(toward(colour, crack, 0.55), -1.2);
    lay(toward(colour, '#ffe0b0', 0.3), 0.2);
    lay(colour, 1.8);
  });
  const fissure = `M${between(12, 58)} ${between(1, 16)}l3 7l-3 6l2 8`;
  line(hand, `${crack}b0`, 1.5, fissure);
});
