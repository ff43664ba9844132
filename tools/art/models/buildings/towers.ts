import { PAINT, TINTS, tintOf, type Paint } from '../../kit/palette';
import { around, bothSides, group, namedPoint, row, type Part } from '../../kit/part';
import { band, between, box, cone, cylinder } from '../../kit/shapes';
import type { Building } from './building';
import { keepWatch, lookout, looseArrow } from './lookout';
import { banner, crest } from './parts/heraldry';
import { brazier, lantern } from './parts/lamps';
import { block, eachWall, merlon, stoneBox, stoneDrum } from './parts/masonry';
import { archedDoor, lancet } from './parts/openings';
import { deck, ladder, post } from './parts/timber';

const PLATFORM_HEIGHT = 1.5;

function leg(): Part {
  return between([0.34, 0.25, 0.34], [0.27, PLATFORM_HEIGHT - 0.04, 0.27], (length) =>
    post(0.13, length),
  );
}

function crossBrace(): Part {
  return group(
    bothSides((side) =>
      between([side * 0.31, 0.42, 0.33], [-side * 0.27, 1.1, 0.29], (length) =>
        block(PAINT.wood, 0.06, length, 0.06),
      ),
    ),
    block(PAINT.wood, 0.66, 0.08, 0.07).at(0, 1.14, 0.32),
  );
}

function hoarding(span: number): Part {
  return group(
    box(PAINT.darkWood, span + 0.06, 0.09, 0.09).at(0, -0.05, 0),
    row(5, span - 0.08, (board) =>
      block(
        tintOf(TINTS.blueTile, board),
        (span - 0.08) / 5,
        board % 2 === 0 ? 0.3 : 0.22,
        0.05,
      ).at(0, board % 2 === 0 ? 0.13 : 0.09, 0),
    ),
    crest().scaled(0.8).at(0, 0.06, 0.05),
    box(PAINT.wood, 0.09, 0.36, 0.09).at(span / 2, 0.14, 0),
    cone(PAINT.cutWood, 0.064, 0.08, 4).at(span / 2, 0.36, 0),
  );
}

function timberTower(): Part {
  const side = 0.82;
  return group(
    stoneBox(side, 0.31, side),
    deck(side - 0.1, side - 0.1).at(0, 0.33, 0),
    around(4, () => [leg(), crossBrace()]),
    ladder(PLATFORM_HEIGHT)
      .at(0, PLATFORM_HEIGHT / 2 - 0.04, -0.44)
      .turned(4),
    group(
      deck(side, side),
      eachWall(side, side, hoarding),
      [-1, 1].map((end) => lantern().at(end * 0.42, -0.22, 0.42 * end)),
    ).at(0, PLATFORM_HEIGHT, 0),
  );
}

function stoneTower(): Part {
  const radius = 0.39;
  return group(
    stoneDrum(radius + 0.05, 0.31),
    stoneDrum(radius, PLATFORM_HEIGHT - 0.15),
    archedDoor(0.24, 0.48, PAINT.blue).at(0, 0, radius + 0.04),
    around(4, (side) =>
      side % 2 === 0
        ? lancet(0.1, 0.26).at(0, 0.92, radius + 0.01)
        : banner().at(0, 1.2, radius + 0.03),
    ),
    group(
      around(10, () => box(PAINT.darkStone, 0.09, 0.14, 0.14).at(0, -0.22, radius + 0.02)),
      stoneDrum(0.49, 0.28).at(0, -0.17, 0),
      band(PAINT.gold, 0.485, 0.028).at(0, -0.03, 0),
      cylinder(PAINT.wood, 0.41, 0.02).at(0, 0.11, 0),
      around(8, (index) => [
        merlon(index, 0.22).at(0, 0.19, 0.43),
        index % 4 === 2 && brazier().scaled(0.75).at(0, 0.27, 0.42),
      ]),
    ).at(0, PLATFORM_HEIGHT, 0),
  );
}

function manned(tower: () => Part, floor: number, helmet: Paint): Building {
  const pullAt = (time: number): number => (time < 0.5 ? time / 0.4 : 0);
  return {
    hasLamps: true,
    low: { sunk: PLATFORM_HEIGHT - 0.36 },
    body: () => group(tower(), namedPoint('muzzle').at(0, floor + 0.45, 0.25)),
    motion: { frames: 6, parts: (time) => lookout(helmet, keepWatch(time)).at(0, floor, 0) },
    fire: {
      frames: 6,
      parts: (time) => lookout(helmet, looseArrow(time), pullAt(time)).at(0, floor, 0),
    },
  };
}

export const TIMBER_TOWER = manned(timberTower, PLATFORM_HEIGHT + 0.04, PAINT.steel);
export const STONE_TOWER = manned(stoneTower, PLATFORM_HEIGHT + 0.12, PAINT.gold);
