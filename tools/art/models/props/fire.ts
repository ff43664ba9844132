import { wave } from '../../kit/maths';
import { glossy, glowing, PAINT, type Paint } from '../../kit/palette';
import { group, times, type Part } from '../../kit/part';
import { ball, lathe, slab, type Outline } from '../../kit/shapes';

export const OIL = glossy('#33284d');

const HEATS = ['#f4502c', '#ffa02e', '#fff0a0'].map(glowing);

/** Half of a teardrop's width, from its round foot at 0 to its point at 1. */
function teardropWidth(rise: number): number {
  return Math.sin(Math.PI * rise ** 0.55) ** 0.8 * (1 - 0.45 * rise * rise);
}

function tongue(paint: Paint, width: number, height: number, time: number): Part {
  const edge = (side: number): Outline =>
    times(13, (step) => {
      const rise = (step / 12) ** 1.5;
      const sway = 0.5 * width * rise * wave(time, rise * 0.7);
      return [sway + side * width * teardropWidth(rise), rise * height];
    });
  return slab(paint, [...edge(1), ...edge(-1).slice(1, -1).reverse()], 0.02);
}

/** Flat, one unit tall, standing on the origin and facing +z. It loops as `time` goes to 1. */
export function flame(time: number): Part {
  const licks = [
    { x: -0.17, lean: 17, size: 0.66, delay: 0.35 },
    { x: 0.17, lean: -19, size: 0.58, delay: 0.7 },
    { x: 0, lean: 0, size: 1, delay: 0 },
  ];
  const whole = group(
    HEATS.map((paint, heat) =>
      licks.map(({ x, lean, size, delay }) => {
        const share = size * (1 - 0.27 * heat);
        const height = share * (1 + 0.13 * wave(time * 2, delay + heat * 0.1));
        return tongue(paint, 0.3 * share, height, time - delay)
          .at(x * (1 - 0.3 * heat), 0.03 * heat, 0.012 * heat)
          .turned(0, 0, lean);
      }),
    ),
  );
  whole.traverse((piece) => (piece.castShadow = false));
  return whole;
}

/** One unit tall, standing on the origin. */
export function oilDrop(): Part {
  const profile: Outline = times(15, (step) => {
    const rise = (step / 14) ** 1.6;
    return [0.38 * teardropWidth(rise), rise];
  });
  return group(
    lathe(OIL, profile),
    ball(glowing('#c9b4ff'), 0.05, 0.13, 0.03).at(-0.16, 0.36, 0.29).turned(0, -30, -12),
    ball(PAINT.white, 0.035).at(-0.17, 0.17, 0.3),
  );
}
