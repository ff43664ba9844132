import { Mesh } from 'three';
import { DYES } from '../../../../src/scenes/drawing/dyeing';
import {
  BANNER_KINDS,
  COLOUR_KINDS,
  type BannerKind,
  type Colour,
} from '../../../../src/systems/catalog/finery';
import type { Icons, Still } from '../../kit/definitions';
import { materialFor } from '../../kit/material';
import { glowing, PAINT, toward } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { ball } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { flag } from '../../models/buildings/parts/heraldry';
import { knight, PLUME_TIPS } from '../../models/people/knight';
import type { Pose } from '../../models/people/pose';
import { bannerCloth, bannerPole } from '../../models/props/banners';

const ON_PARADE: Pose = {
  straddle: 10,
  nod: 6,
  cape: 34,
  rightSpread: 30,
  rightElbow: 60,
  rightCross: -70,
  leftRaise: 30,
  leftElbow: 55,
  leftSpread: 14,
  leftCross: -30,
};

function knightIn(colour: Colour): Part {
  const figure = knight(ON_PARADE, 'drawn').scaled(1.15, 1, 1.15).turned(0, -12);
  const roundel = (paint: string): Part =>
    ball(glowing(toward(paint, PAINT.white, 0.18)), 0.66, 0.66, 0.02).at(0, 0.6, -0.5);
  if (colour === 'own') return group(roundel(PAINT.blue), figure);
  const paint = `rgb(${DYES[colour].join()})`;
  const cloths = [PAINT.blue, PAINT.red, PLUME_TIPS].map(materialFor);
  const dye = materialFor(paint);
  figure.traverse((piece) => {
    if (piece instanceof Mesh && cloths.some((cloth) => cloth === piece.material))
      piece.material = dye;
  });
  return group(roundel(paint), figure);
}

/** With none, the keep has its plain flag. */
function flown(banner: BannerKind): Part {
  if (banner === 'none')
    return flag({ paint: PAINT.red, pole: 0.75, length: 0.5, height: 0.26, taper: 0.6 }, 0.3);
  return group(bannerPole().scaled(1, 0.75, 1).at(0, 0.4, 0), bannerCloth(banner, 0.3));
}

export default Object.fromEntries([
  ...COLOUR_KINDS.map((kind): [string, Still] => [`colour-${kind}`, sunlit(() => knightIn(kind))]),
  ...BANNER_KINDS.map((kind): [string, Still] => [`banner-${kind}`, sunlit(() => flown(kind), 0)]),
]) satisfies Icons;
