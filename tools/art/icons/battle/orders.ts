import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { sunlit } from '../../kit/stills';
import { chevron, cross, pointer, star, swoosh, target } from '../../models/props/emblems';
import { parcel } from '../../models/props/trinkets';
import { arrow, bow, shield, sword, warhammer } from '../../models/props/weapons';

const GO = glossy('#62dd52');

/** Turns a weapon's flat side to the viewer, and fattens it to be read at a small size. */
function flat(weapon: Part, girth = 1.5): Part {
  return group(weapon.turned(0, 80).scaled(girth, 1, girth));
}

function burst(): Part {
  return group(
    star(glowing(PAINT.orange), 8, 0.6),
    star(glowing(PAINT.yellow), 8, 0.6).scaled(0.72).at(0, 0, 0.04),
  );
}

export default {
  attack: sunlit(() =>
    bothSides((side) =>
      group(flat(sword(), 1.25).at(0, -0.3, side * 0.04)).turned(0, 0, side * 43),
    ),
  ),
  lift: sunlit(() => [parcel().turned(14, 20), pointer(GO).scaled(0.85).at(0, 0.45, 0.5)]),
  drop: sunlit(() => [
    parcel().turned(14, 20),
    pointer(glossy(PAINT.yellow)).scaled(0.85).at(0, 0.45, 0.5).turned(0, 0, 180),
  ]),
  upgrade: sunlit(() => bothSides((side) => chevron(GO).at(0, side * 0.21, 0))),
  bash: sunlit(() => [burst().at(0.2, 0.08, -0.3), shield().scaled(1.75).turned(0, 18, 12)]),
  sweep: sunlit(() => [
    swoosh(glowing('#8fe8ff')).scaled(1, 1.15, 1).at(0, 0, -0.1),
    flat(sword(), 1.25).scaled(1.2).at(-0.2, -0.14, 0).turned(0, 0, -50),
  ]),
  pin: sunlit(() => [
    target(),
    flat(arrow(), 2.6).at(0.27, 0.27, 0.3).scaled(1.1).turned(0, 0, 135),
  ]),
  volley: sunlit(() =>
    group([-1, 0, 1].map((file) => flat(arrow(), 1.9).at(file * 0.23, file ? 0 : 0.16, 0))).turned(
      0,
      0,
      -140,
    ),
  ),
  mend: sunlit(() => [
    cross(GO),
    star(glowing(PAINT.white), 4, 0.36).scaled(0.42).at(0.32, 0.32, 0.15),
  ]),
  quake: sunlit(() => [
    burst().scaled(1, 0.8, 1).at(0.06, -0.12, -0.4),
    flat(warhammer(), 1.4).scaled(1.15).at(-0.36, 0.44, 0).turned(0, 0, -128),
  ]),
  bow: sunlit(() => flat(bow(0.6), 1.3).turned(0, 0, 45)),
} satisfies Icons;
