import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, cylinder, hoop, outlineOf, slab } from '../../kit/shapes';
import { gem } from '../props/gem';
import { shield } from '../props/weapons';

// Each is about a metre across and centred on the origin.

function magnet(): Part {
  const red = glossy(PAINT.red);
  return group(
    hoop(red, 0.32, 0.15, 180).turned(0, 0, 180),
    bothSides((side) => [
      cylinder(red, 0.15, 0.24).at(side * 0.32, 0.12, 0),
      cylinder(PAINT.steel, 0.155, 0.22).at(side * 0.32, 0.35, 0),
    ]),
  ).turned(0, 0, -20);
}

function wardingShield(): Part {
  return group(shield().scaled(2.3));
}

function twinGems(): Part {
  return group(
    gem(PAINT.gold).scaled(1.7).at(-0.2, 0.12, -0.1).turned(0, 0, 14),
    gem(PAINT.gold).scaled(1.7).at(0.22, -0.12, 0.2).turned(0, 20, -14),
  );
}

function bolt(): Part {
  const outline = outlineOf(
    0.22,
    0.58,
    -0.36,
    -0.08,
    -0.04,
    -0.08,
    -0.2,
    -0.58,
    0.38,
    0.14,
    0.06,
    0.14,
  );
  return group(
    slab(glossy(PAINT.yellow), outline, 0.16),
    slab(PAINT.orange, outline, 0.1).scaled(1.25, 1.12, 1),
  );
}

/** `beat` runs from -1, down, to 1, up. */
export function wings(beat = 0.6): Part {
  return bothSides((side) =>
    group(
      times(4, (feather) =>
        group(
          ball(feather % 2 ? '#ffe9a8' : PAINT.white, 0.32 - feather * 0.045, 0.095, 0.05).at(
            side * (0.32 - feather * 0.045),
            0,
            -feather * 0.01,
          ),
        ).turned(0, 0, side * (22 - feather * 22)),
      ),
      ball(PAINT.gold, 0.1),
    )
      .at(side * 0.05, 0, 0)
      .turned(0, 0, side * beat * 28),
  );
}

export const POWER_UP_MODELS = {
  magnet,
  shield: wardingShield,
  double: twinGems,
  dash: bolt,
  wings: () => wings(),
};
