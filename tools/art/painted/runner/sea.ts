import { Color } from 'three';
import { clamp, progress, smoothstep, wrap } from '../../../../src/systems/core/numbers';
import { noiseAt } from '../../../../src/systems/core/random';
import type { PaintedClip } from '../../kit/definitions';
import { wave } from '../../kit/maths';

const SIZE = 256;
const CELLS = 3;

interface Waters {
  /** The darkest and the lightest of the cells. */
  readonly cells: readonly [string, string];
  /** The net between them, and the glow beside it. */
  readonly vein: string;
  readonly glow: string;
  readonly veinWidth: number;
  /** How far the net is bent out of straight lines. */
  readonly ripple: number;
}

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

/** A square that tiles: light on water, cracks in a lava crust, or leads between floes. */
export function sea({ cells, vein, glow, veinWidth, ripple }: Waters): PaintedClip {
  return {
    kind: 'painted',
    size: [SIZE, SIZE],
    swatch: true,
    paint(context) {
      for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
        const [column, line] = [pixel % SIZE, Math.floor(pixel / SIZE)];
        const [x, y] = [column / SIZE, line / SIZE];
        const { edge, shade } = cellAt(x + ripple * wave(y * 4), y + ripple * wave(x * 5));
        const width = veinWidth * (1 + 0.6 * wave(x * 2 + y));
        const colour = new Color(cells[0])
          .lerp(new Color(cells[1]), shade)
          .lerp(new Color(glow), smoothstep(clamp(1 - edge / 0.32, 0, 1)) * 0.7)
          .lerp(new Color(vein), smoothstep(progress(edge, width + 0.025, width - 0.025)));
        context.fillStyle = `#${colour.getHexString()}`;
        context.fillRect(column, line, 1, 1);
      }
    },
  };
}
