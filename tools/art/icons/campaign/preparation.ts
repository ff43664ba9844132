import type { Icons } from '../../kit/definitions';
import { glossy, tintOf } from '../../kit/palette';
import { group, row, times, type Part } from '../../kit/part';
import { box } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { SANDSTONE } from '../../models/buildings/parts/masonry';
import { crest } from '../../models/buildings/parts/heraldry';
import { cross, heart, sun } from '../../models/props/emblems';
import { barrel, crate, sack } from '../../models/props/goods';
import { breastplate, firepot, frostFlask, tonic } from '../../models/props/supplies';
import { hourglass } from '../../models/props/trinkets';
import { axe, mallet } from '../../models/props/weapons';

function crossed(tool: Part, side: number): Part {
  return group(
    group(tool.turned(0, side * 80).scaled(1.3, 1, 1.3)).at(0, -0.2, side * 0.05),
  ).turned(0, 0, side * -38);
}

function rampart(): Part {
  return group(
    times(4, (course) =>
      row(
        3,
        1,
        (brick) =>
          (course < 3 || brick !== 1) && box(tintOf(SANDSTONE, brick, course), 0.32, 0.22, 0.3),
      ).at(course === 1 ? 0.05 : 0, course * 0.23, 0),
    ),
    crest().scaled(1.8).at(0, 0.25, 0.18),
  );
}

export default {
  plate: sunlit(breastplate, 8, -10),
  firepot: sunlit(firepot, 10),
  frostFlask: sunlit(frostFlask, 8),
  tonic: sunlit(tonic, 8),
  stores: {
    model: () =>
      group(crate().at(-0.08, 0, -0.1), barrel().at(0.24, 0, 0.08), sack().at(-0.06, 0, 0.24)),
  },
  tools: sunlit(() => [crossed(axe(), 1), crossed(mallet(), -1)]),
  masonry: sunlit(rampart, 12, -18),
  vigour: sunlit(() => [heart(), cross(glossy('#62dd52')).scaled(0.5).at(0.3, -0.24, 0.2)], 6, -12),
  daylight: sunlit(() => [sun(), hourglass().scaled(0.55).at(0.28, -0.22, 0.3).turned(0, 0, -10)]),
} satisfies Icons;
