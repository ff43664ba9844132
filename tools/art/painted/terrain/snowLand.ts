import { toward } from '../../kit/palette';
import { times } from '../../kit/part';
import { face, FACE_HEIGHT, FACE_WIDTH, OVERHANG_HEIGHT } from './faces';
import { flood, lawn, line, scallops, swatch, top, type Hand } from './ground';
import { FROST_SOIL } from './soils';

// What the frost paints in place of the meadow's grass, blocks and turf.

function drifts(hand: Hand): void {
  times(2, (drift) => {
    const path = `M${hand.between(10, 34)} ${28 + drift * 36 + hand.between(-6, 6)}q14-12 26-3t24-3`;
    line(hand, '#d3e5fa', 7, path, 4);
    line(hand, '#ffffff', 6, path);
  });
}

function hareTracks({ context, between }: Hand): void {
  const start = between(22, 40);
  context.fillStyle = '#bcd4f2';
  times(6, (print) => {
    const hop = Math.floor(print / 2);
    context.beginPath();
    context.ellipse(
      start + hop * 14 + (print % 2) * 8,
      22 + hop * 24 - (print % 2) * 3,
      2.4,
      4,
      -0.5,
      0,
      7,
    );
    context.fill();
  });
}

export const snowfield = top('grass', (hand, view) => {
  lawn(hand, FROST_SOIL);
  [drifts, hareTracks, drifts][view]?.(hand);
});

/** Upright prisms of ice. They meet the top and the bottom at the same places, so that they stack. */
export const iceWall = face('cliff', 6, (hand) => {
  const { context, between, choose } = hand;
  const [crack, tints] = FROST_SOIL.cliff;
  const prisms = 4;
  const width = FACE_WIDTH / prisms;
  flood(hand, crack);
  times(prisms, (prism) => {
    const [lean, waist] = [prism === 0 ? 0 : between(-5, 5), between(12, 28)];
    const colour = choose(tints);
    const from = (inset: number): Path2D => {
      const x = prism * width + inset;
      return new Path2D(`M${x} 0L${x + lean} ${waist}L${x} ${FACE_HEIGHT}H${FACE_WIDTH}V0z`);
    };
    for (const [fill, inset] of [
      [crack, 0],
      [toward(colour, '#ffffff', 0.5), 1.2],
      [colour, 3.6],
      [toward(colour, crack, 0.3), 11.5],
    ] as const) {
      context.fillStyle = fill;
      context.fill(from(inset));
    }
  });
  line(hand, '#ffffffa0', 1.4, `M${between(8, 56)} ${between(14, 32)}l7-7`);
});

export const icicles = swatch('turf', [FACE_WIDTH, OVERHANG_HEIGHT], 4, (hand) => {
  const { context, between } = hand;
  const cornice = scallops(hand, FACE_WIDTH, 11, 4);
  context.fillStyle = '#2a3a7a40';
  context.translate(0, 3.5);
  context.fill(cornice);
  context.translate(0, -3.5);
  times(6, (icicle) => {
    const [x, length] = [4 + icicle * 11 + between(0, 4), between(13, OVERHANG_HEIGHT)];
    context.fillStyle = '#a8e4ff';
    context.fill(new Path2D(`M${x - 3.5} 4L${x + 1} ${length}L${x + 5.5} 4z`));
    context.fillStyle = '#f0fcff';
    context.fill(new Path2D(`M${x - 3.5} 4L${x + 1} ${length}L${x + 1} 4z`));
  });
  context.fillStyle = FROST_SOIL.overhang;
  context.fill(cornice);
});
