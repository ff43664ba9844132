import type { Icons } from '../kit/definitions';
import { PAINT } from '../kit/palette';
import { group, type Part } from '../kit/part';
import { ball, box, hoop, pillow } from '../kit/shapes';
import { sunlit } from '../kit/stills';
import { star, target } from '../models/props/emblems';
import { gem } from '../models/props/gem';
import { sack } from '../models/props/goods';

function padlock(): Part {
  return group(
    pillow(PAINT.gold, 0.8, 0.62, 0.34, 0.6),
    hoop(PAINT.steel, 0.24, 0.075).at(0, 0.36, 0),
    ball(PAINT.ink, 0.085, 0.085, 0.03).at(0, 0.05, 0.17),
    box(PAINT.ink, 0.07, 0.2, 0.04).at(0, -0.08, 0.17),
  );
}

function book(): Part {
  return group(
    box(PAINT.cream, 0.72, 0.88, 0.2).at(0.02, 0, 0),
    [-0.12, 0.12].map((z) => pillow(PAINT.darkRed, 0.82, 1, 0.07).at(0, 0, z)),
    pillow(PAINT.darkRed, 0.12, 1, 0.3).at(-0.38, 0, 0),
    group(star(PAINT.gold, 5)).scaled(0.5, 0.5, 0.3).at(0.02, 0.04, 0.16),
    box(PAINT.yellow, 0.14, 0.24, 0.02).at(0.18, -0.54, 0),
  );
}

function purse(): Part {
  return group(
    group(sack()).scaled(2.6),
    group(gem()).scaled(1.5).turned(0, 0, -14).at(0.3, 0.1, 0.5),
  );
}

export default {
  star: sunlit(() => star(PAINT.gold, 5), 4, -10),
  lock: sunlit(padlock, 8, -14),
  book: sunlit(book, 12, -24),
  purse: sunlit(purse, 12),
  goal: sunlit(target, 6, -14),
} satisfies Icons;
