import { Color } from 'three';
import { clamp, progress, smoothstep, wrap } from '../../../../src/systems/core/numbers';
import { noiseAt } from '../../../../src/systems/core/random';
import type { PaintedClip } from '../../kit/definitions';
import { wave } from '../../kit/maths';

const SIZE = 256;
const CELLS = 3;
/** The darkest and the lightest of the cells, the net between them, and the glow beside it. */
const WATER = { dark: '#22a3dd', light: '#27ade3', vein: '#5fd0ef', glow: '#33bbe8' };
const VEIN_WIDTH = 0.03;
/** How far the net is bent out of straight lines. */
const RIPPLE = 0.016;

/** How far a point is from the edge of its cell, and which cell that is. It repeats each unit. */
function cellAt(x: number, y: number): { edge: number; shade: number } {
  const seeds = [];
  for (let column = Math.floor(x * CELLS) - 2; column <= x * CELLS + 2; column++) {
    for (let line = Math.floor(y * CELLS) - 2; line <= y * CELLS + 2; line++) {
      const noise = (salt: number): number => noiseAt(wrap(column, CELLS), wrap(line, CELLS), salt);
      const reach = Math.hypot(column + noise(1) - x * CELLS, line + noise(2) - y * CELLS);
      seeds.push({ reach, shade: noise(3) });
    }
  }
  const [nearest, second] = seeds.sort((a, b) => a.reach - b.reach);
  return { edge: (second?.reach ?? 0) - (nearest?.reach ?? 0), shade: nearest?.shade ?? 0 };
}

/** A square of light on water, which tiles. */
export const sea: PaintedClip = {
  kind: 'painted',
  size: [SIZE, SIZE],
  swatch: true,
  paint(context) {
    for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
      const [column, line] = [pixel % SIZE, Math.floor(pixel / SIZE)];
      const [x, y] = [column / SIZE, line / SIZE];
      const { edge, shade } = cellAt(x + RIPPLE * wave(y * 4), y + RIPPLE * wave(x * 5));
      const width = VEIN_WIDTH * (1 + 0.6 * wave(x * 2 + y));
      const colour = new Color(WATER.dark)
        .lerp(new Color(WATER.light), shade)
        .lerp(new Color(WATER.glow), smoothstep(clamp(1 - edge / 0.32, 0, 1)) * 0.7)
        .lerp(new Color(WATER.vein), smoothstep(progress(edge, width + 0.025, width - 0.025)));
      context.fillStyle = `#${colour.getHexString()}`;
      context.fillRect(column, line, 1, 1);
    }
  },
};
