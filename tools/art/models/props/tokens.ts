import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { box } from '../../kit/shapes';
import { burrowedDigger } from '../horde/digger';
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

/** What stands for a ground or a status. Each is about one unit tall, centred and facing +z. */
export const TOKENS = {
  oiled: () => group(oilDrop().at(0, -0.5, 0)),
  burning: () => group(flame(0.1).at(0, -0.5, 0)),
  iced: snowflake,
  burrowed: () => group(burrowedDigger(0.25).at(0, -0.25, 0)).turned(16),
} satisfies Record<string, () => Part>;
