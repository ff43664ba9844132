import type { Icons, Still } from '../../kit/definitions';
import { glowing, PAINT, toward } from '../../kit/palette';
import { bothSides, type Pieces } from '../../kit/part';
import { slab, symmetric } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { blade, flame, put, snowflake, turret, wall } from '../../models/boons/motifs';
import { BREWS, flask } from '../../models/props/flasks';
import { maul } from '../../models/props/stonework';
import { coin } from '../../models/props/trinkets';
import { anchor, harpoon } from '../../models/props/whaling';

// prettier-ignore
const SHIELD = symmetric(
  0, 0.62, 0.2, 0.55, 0.42, 0.6, 0.58, 0.46, 0.53, 0.2, 0.56, -0.18, 0.46, -0.42, 0.24, -0.56, 0, -0.68,
);

function crest(field: string, device: () => Pieces): Still {
  return sunlit(
    () => [
      slab(PAINT.gold, SHIELD, 0.1).at(0, 0, -0.4),
      slab(glowing(field), SHIELD, 0.003).scaled(0.87, 0.87, 1).at(0, 0, -0.345),
      slab(glowing(toward(field, PAINT.white, 0.14)), SHIELD, 0.003)
        .scaled(0.64, 0.64, 1)
        .at(0, 0, -0.34),
      device(),
    ],
    0,
  );
}

export default {
  'company-watch': crest('#2a68d8', () => [
    put(turret(), -0.15, 0.02, 0.76, 0, -0.6),
    put(blade(), 0.22, 0.02, 0.92, 8, 0.5),
  ]),
  'company-whalers': crest('#0a7c96', () => [
    put(harpoon().scaled(1.5, 1, 1).at(0, -0.24, 0), 0, 0.02, 1, 48, -0.6),
    put(anchor(), 0, -0.02, 0.88),
  ]),
  'company-firebrands': crest('#8f1f7c', () => [
    put(flame(), 0, 0.04, 0.95, 0, -0.8),
    put(flask(BREWS.oil), 0, -0.24, 0.52),
  ]),
  'company-guild': crest('#c4620c', () => [
    put(wall(3, 2), 0, -0.27, 0.72, 0, 0.6),
    put(maul().turned(0, 80).scaled(1.25, 1, 1.25).at(0, -0.3, 0), 0, 0.04, 0.98, 0, -0.4),
  ]),
  'company-winterguard': crest('#27377f', () => put(snowflake(), 0, 0, 0.86)),
  'company-freeblades': crest('#a82236', () => [
    bothSides((side) => put(blade(), 0, 0.04, 1.05, side * 40, side * 0.2 - 0.5)),
    put(coin(), 0, -0.02, 0.4, 0, 0.5),
  ]),
} satisfies Icons;
