import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, box, hoop, slab, symmetric } from '../../kit/shapes';
import { burrowedDigger } from '../horde/digger';
import { star } from './emblems';
import { flame, oilDrop } from './fire';

function snowflake(): Part {
  const ice = glossy('#b8f0ff');
  return group(
    times(6, (arm) =>
      group(
        box(ice, 0.12, 0.5, 0.08).at(0, 0.25, 0),
        bothSides((side) =>
          box(PAINT.white, 0.08, 0.2, 0.07)
            .at(side * 0.08, 0.34, 0)
            .turned(0, 0, -side * 52),
        ),
      ).turned(0, 0, arm * 60),
    ),
  );
}

function ward(): Part {
  const heater = symmetric(0, 0.33, 0.27, 0.25, 0.26, -0.08, 0, -0.36);
  return group(
    ball(glowing('#4fc8ff'), 0.46, 0.46, 0.03),
    hoop(glowing('#e0faff'), 0.46, 0.05),
    slab(glowing('#ffc531'), heater, 0.06).at(0, 0, 0.12),
    slab(glowing('#fff6c4'), heater, 0.06).scaled(0.62, 0.64, 1).at(0, 0, 0.13),
    star(glowing(PAINT.white), 4, 0.36).scaled(0.4).at(0.34, 0.33, 0.24),
  );
}

/** What stands for a ground or a status. Each is about one unit tall, centred and facing +z. */
export const TOKENS = {
  oiled: () => group(oilDrop().at(0, -0.5, 0)),
  burning: () => group(flame(0.1).at(0, -0.5, 0)),
  aegis: ward,
  iced: snowflake,
  burrowed: () => group(burrowedDigger(0.25).at(0, -0.25, 0)).turned(16),
} satisfies Record<string, () => Part>;
