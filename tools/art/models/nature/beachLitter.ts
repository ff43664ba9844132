import { PAINT, TINTS } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, cone, rod } from '../../kit/shapes';
import { pebbles } from './rocks';

const DRIFTWOOD = '#cdb090';

function starfish(): Part {
  return around(5, () => [
    cone('#ff7a59', 0.045, 0.15, 6).at(0, 0.02, 0.075).turned(90),
    ball(PAINT.cream, 0.011).at(0, 0.055, 0.045),
  ]);
}

function scallop(): Part {
  return group(
    times(5, (rib) =>
      group(
        ball(rib % 2 === 0 ? '#ffd9dc' : '#ffb3c0', 0.03, 0.03, 0.085).at(0, 0.02, 0.07),
      ).turned(0, 22 * rib),
    ),
  );
}

function conch(): Part {
  return group(
    times(4, (whorl) =>
      ball(whorl % 2 === 0 ? PAINT.cream : '#f7b98a', 0.065 - 0.014 * whorl).at(
        0.045 * whorl,
        0.05,
        0,
      ),
    ),
    ball(PAINT.blush, 0.04, 0.035, 0.02).at(-0.01, 0.05, 0.052),
  ).turned(0, 30);
}

function driftwood(): Part {
  return group(
    rod(DRIFTWOOD, 0.035, [-0.2, 0.03, 0], [0.2, 0.04, -0.04]),
    rod(DRIFTWOOD, 0.022, [0, 0.03, 0], [0.14, 0.08, 0.12]),
    pebbles(2, 0.15, 1, TINTS.stone).scaled(0.7),
  );
}

export const BEACH_LITTER = { starfish, scallop, conch, driftwood };
