import { progress } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import { withAlpha } from '../drawing/colour';
import { DEPTH } from './DrawOrder';
import type { Stage } from './Stage';

export function drawSmoke(stage: Stage, from: Point, tint: number, seed: number): void {
  const { painter, time } = stage;
  const clip = stage.clip('fx/puff');
  const puffs = 4;
  for (let puff = 0; puff < puffs; puff++) {
    const cycles = time * 0.3 + puff / puffs + noiseAt(seed, 0);
    const age = cycles - Math.trunc(cycles);
    const x = from.x + age * age * 40 + 5 * Math.sin(age * 7 + puff);
    const y = from.y - 6 - age * 80;
    const size = 0.18 + age * 0.5;
    const faded = withAlpha(tint, 0.7 * progress(age, 0, 0.12) * (1 - age));
    painter.stamp(clip.still(puff), x, y, DEPTH.air, size, size, age * 2, faded, 0);
  }
}
