import { itemAt } from '../../systems/core/lists';
import { progress } from '../../systems/core/numbers';
import type { Track } from '../../systems/runner/track/trackGenerator';
import { mixColours, scaleColour } from '../drawing/colour';
import type { Corners, Paint } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { FARTHEST } from './ChaseCamera';
import { REGION_LOOKS } from './regionLooks';

const STEPS = 64;
/** The light turns over this many metres before a region's gateway. */
const CHANGE_METRES = 45;

/** Light and haze. They are painted into each quad's corners, so they cost no layer. */
export class Air {
  private readonly tints = new Uint32Array(STEPS + 1);
  private readonly adds = new Uint32Array(STEPS + 1);
  private clearTo = 0;

  update({ current, next }: Track, distance: number, sight: number): void {
    const [from, to] = [REGION_LOOKS[current.region], REGION_LOOKS[next.region]];
    const change = progress(next.start.distance - distance, CHANGE_METRES, 0);
    const light = mixColours(from.light, to.light, change);
    const haze = mixColours(from.haze, to.haze, change);
    for (let step = 0; step <= STEPS; step++) {
      const thickness = (step / STEPS) ** 1.15;
      this.tints[step] = scaleColour(light, 1 - thickness);
      this.adds[step] = scaleColour(haze, thickness);
    }
    this.clearTo = sight * 0.6;
  }

  tintAt(depth: number): number {
    return itemAt(this.tints, this.stepAt(depth));
  }

  addAt(depth: number): number {
    return itemAt(this.adds, this.stepAt(depth));
  }

  /** From 1 in clear air to 0, for what must fade rather than turn to haze. */
  clearnessAt(depth: number): number {
    return 1 - this.stepAt(depth) / STEPS;
  }

  /** For a quad. Its top and bottom edges may be given less than the full light. */
  over([a, b, c, d]: Corners<Projected>, topLight = 1, bottomLight = topLight): Paint {
    const lit = ({ depth }: Projected, light: number): number =>
      light === 1 ? this.tintAt(depth) : scaleColour(this.tintAt(depth), light);
    return {
      tint: [lit(a, topLight), lit(b, topLight), lit(c, bottomLight), lit(d, bottomLight)],
      add: [this.addAt(a.depth), this.addAt(b.depth), this.addAt(c.depth), this.addAt(d.depth)],
    };
  }

  private stepAt(depth: number): number {
    return Math.round(progress(-depth, this.clearTo, FARTHEST) * STEPS);
  }
}
