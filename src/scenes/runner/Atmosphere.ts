import { REGION_LOOKS } from '../../app/runner/looks/regions';
import { TWIST_LOOKS } from '../../app/runner/looks/twists';
import { lerp, progress } from '../../systems/core/numbers';
import type { Segment } from '../../systems/runner/track/segment';
import type { Track } from '../../systems/runner/track/trackGenerator';
import { mixColours, scaleColour } from '../drawing/colour';
import type { Corner, Corners, Paint } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { FARTHEST } from './ChaseCamera';

const STEPS = 64;
/** The light turns over this many metres before a region's gateway. */
const CHANGE_METRES = 45;

const LANTERN_LIGHT = 0xfff0d8;

function nightOn({ twists }: Segment): { light: number; haze: number } | undefined {
  for (const twist of twists) if (TWIST_LOOKS[twist].sky) return TWIST_LOOKS[twist].sky;
  return undefined;
}

/** Light and distance haze. They are applied as corner tints, so they need no full-screen pass. */
export class Atmosphere {
  /** For each step of thickness, from clear air on. */
  readonly tints = new Int32Array(STEPS + 1);
  readonly adds = new Int32Array(STEPS + 1);
  /** From 0 by day to 1 at night. */
  darkness = 0;
  private readonly litTints = new Int32Array(STEPS + 1);
  private readonly paint: Record<'tint' | 'add', [number, number, number, number]> = {
    tint: [0, 0, 0, 0],
    add: [0, 0, 0, 0],
  };
  private clearTo = 0;
  private stepsAMetre = 0;

  update({ current, next }: Track, distance: number, sight: number): void {
    const [nightNow, nightNext] = [nightOn(current), nightOn(next)];
    const from = nightNow ?? REGION_LOOKS[current.region];
    const to = nightNext ?? REGION_LOOKS[next.region];
    const change = progress(next.start.distance - distance, CHANGE_METRES, 0);
    const light = mixColours(from.light, to.light, change);
    const haze = mixColours(from.haze, to.haze, change);
    this.darkness = lerp(nightNow ? 1 : 0, nightNext ? 1 : 0, change);
    this.clearTo = sight * 0.6;
    this.stepsAMetre = STEPS / (FARTHEST - this.clearTo);
    if (light === this.tints[0] && haze === this.adds[STEPS]) return;
    for (let step = 0; step <= STEPS; step++) {
      const thickness = (step / STEPS) ** 1.15;
      this.tints[step] = scaleColour(light, 1 - thickness);
      this.litTints[step] = scaleColour(
        mixColours(light, LANTERN_LIGHT, this.darkness),
        1 - thickness,
      );
      this.adds[step] = scaleColour(haze, thickness);
    }
  }

  tintAt(depth: number): number {
    return this.tints[this.stepAt(depth)] ?? 0;
  }

  /** For whatever stands on the road, which the night does not dim. */
  litTintAt(depth: number): number {
    return this.litTints[this.stepAt(depth)] ?? 0;
  }

  addAt(depth: number): number {
    return this.adds[this.stepAt(depth)] ?? 0;
  }

  /** From 1 in clear air to 0, for what must fade rather than turn to haze. */
  clearnessAt(depth: number): number {
    return 1 - this.stepAt(depth) / STEPS;
  }

  /** The tints for a quad's corners. The next call overwrites the returned object. */
  over(corners: Corners<Projected>): Paint {
    const { tint, add } = this.paint;
    for (let corner = 0; corner < 4; corner++) {
      const step = this.stepAt(corners[corner as Corner].depth);
      tint[corner] = this.tints[step] ?? 0;
      add[corner] = this.adds[step] ?? 0;
    }
    return this.paint;
  }

  stepAt(depth: number): number {
    const step = ((-depth - this.clearTo) * this.stepsAMetre + 0.5) | 0;
    return step < 0 ? 0 : step > STEPS ? STEPS : step;
  }
}
