import { PAINT } from '../../kit/palette';
import { group, namedPoint, type Part } from '../../kit/part';
import { dome } from '../../kit/shapes';
import { flag, SCREEN_RIGHT, type Flag } from '../buildings/parts/heraldry';

const BANNER: Flag = { paint: PAINT.blue, pole: 0.86, length: 0.42, height: 0.4, taper: 0.06 };

/** Its cloth is plain, so that the game can write a number at `label`. */
export function waypointFlag(time: number): Part {
  const { pole, length, height } = BANNER;
  return group(
    flag(BANNER, time),
    dome(PAINT.gold, 0.08, 0.06),
    namedPoint('label').at(length / 2 + 0.015, pole - height / 2 - 0.03, 0),
  ).turned(0, SCREEN_RIGHT);
}
