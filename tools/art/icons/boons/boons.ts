import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { ball, box } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { chevron, pointer, star } from '../../models/props/emblems';
import { arrow } from '../../models/props/weapons';

const ZOMBIE = glossy('#7fcf4f');

function impact(): Part {
  return group(
    star(glowing(PAINT.orange), 8, 0.55),
    star(glowing(PAINT.yellow), 8, 0.55).scaled(0.7).at(0, 0, 0.04),
  );
}

function shaft(): Part {
  return group(arrow().turned(0, 80).scaled(2.6, 1, 2.6));
}

export default {
  'boon-knockOn': sunlit(() => [
    impact().at(0, 0.08, -0.3),
    ball(ZOMBIE, 0.23).at(-0.24, -0.1, 0),
    ball(ZOMBIE, 0.23).at(0.24, -0.1, 0),
    pointer(glossy(PAINT.white)).scaled(0.45).turned(0, 0, -90).at(0, 0.3, 0.2),
  ]),
  'boon-ramBolts': sunlit(() =>
    group(
      shaft().at(0, -0.12, 0.1),
      [0.38, 0.62].map((y) => chevron(glossy(PAINT.orange)).scaled(0.72).at(0, y, 0)),
    ).turned(0, 0, -45),
  ),
  'boon-highGround': sunlit(() => [
    [0.8, 0.52, 0.24].map((height, step) =>
      group(
        box(PAINT.steel, 0.3, height, 0.3).at(0, height / 2, 0),
        box(ZOMBIE, 0.33, 0.08, 0.33).at(0, height, 0),
      ).at(step * 0.3 - 0.3, -0.5, 0),
    ),
    pointer(glossy(PAINT.red)).scaled(0.62).turned(0, 0, -135).at(0.2, 0.3, 0.3),
  ]),
} satisfies Icons;
