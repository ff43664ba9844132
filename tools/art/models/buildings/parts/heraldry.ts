import { wave } from '../../../kit/maths';
import { PAINT, type Paint } from '../../../kit/palette';
import { group, type Part } from '../../../kit/part';
import { ball, cylinder, rod, sheet, slab, symmetric } from '../../../kit/shapes';

const STAR = symmetric(0, 0.1, 0.025, 0.025, 0.075, 0, 0.025, -0.025, 0, -0.1);
/** The turn about y that lays a model's +x toward the right of the tactics screen. */
export const SCREEN_RIGHT = 45;

export interface Flag {
  readonly paint: Paint;
  readonly pole: number;
  readonly length: number;
  readonly height: number;
  /** How much of its height the cloth has lost by its free end. */
  readonly taper: number;
}

/** A pole standing on the origin, whose cloth ripples toward +x once as `time` goes round. */
export function flag({ paint, pole, length, height, taper }: Flag, time: number): Part {
  return group(
    cylinder(PAINT.darkWood, 0.022, pole).at(0, pole / 2, 0),
    ball(PAINT.gold, 0.042).at(0, pole + 0.02, 0),
    sheet(paint, (out, up) => {
      const ripple = wave(time, out * 0.9) * out * length;
      return [out * length, (up - 0.5) * height * (1 - taper * out) + ripple * 0.09, ripple * 0.13];
    }).at(0.015, pole - height / 2 - 0.03, 0),
  );
}

/** Hangs from the origin against a wall that faces +z. */
export function banner(paint: Paint = PAINT.blue): Part {
  const cloth = symmetric(0, 0, 0.12, 0, 0.12, -0.36, 0, -0.46);
  return group(
    slab(PAINT.gold, cloth, 0.02),
    slab(paint, cloth, 0.02).scaled(0.8, 0.94, 1).at(0, 0, 0.01),
    slab(PAINT.cream, STAR, 0.015).scaled(0.9).at(0, -0.2, 0.025),
    rod(PAINT.gold, 0.02, [-0.16, 0, 0.01], [0.16, 0, 0.01]),
  );
}

/** A shield with the realm's star, centred and facing +z. */
export function crest(): Part {
  const heater = symmetric(0, 0.14, 0.12, 0.12, 0.12, -0.02, 0.07, -0.11, 0, -0.16);
  return group(
    slab(PAINT.gold, heater, 0.04),
    slab(PAINT.blue, heater, 0.04).scaled(0.78, 0.8, 1).at(0, 0, 0.012),
    slab(PAINT.cream, STAR, 0.015).scaled(0.8).at(0, 0, 0.036),
  );
}
