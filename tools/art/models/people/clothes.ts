import { MathUtils } from 'three';
import { wave } from '../../kit/maths';
import { PAINT, type Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { box, pillow, sheet, taper } from '../../kit/shapes';
import type { FullPose } from './pose';

/** A belted, skirted torso for the hero build. */
export function tunic(cloth: Paint, buckle: Paint = PAINT.gold): Part {
  return group(
    pillow(cloth, 0.4, 0.34, 0.31).at(0, 0.19, 0),
    taper(cloth, 0.245, 0.195, 0.13).scaled(1, 1, 0.8).at(0, -0.005, 0),
    pillow(PAINT.darkLeather, 0.415, 0.065, 0.335, 1).at(0, 0.075, 0),
    box(buckle, 0.09, 0.08, 0.03).at(0, 0.075, 0.168),
  );
}

/** Hangs from the shoulders in folds, and streams and ripples as the pose says. */
export function cape(cloth: Paint, pose: FullPose, length = 0.46): Part {
  return sheet(cloth, (across, along) => {
    const side = across * 2 - 1;
    const angle = MathUtils.degToRad(14 + pose.cape * (0.6 + 0.4 * along));
    const folds = 0.022 * wave(across * 2.5) * along;
    const ripple = (0.012 + pose.cape / 1500) * wave(along + across * 0.4, pose.ripple) * along;
    const drop = along * length * (1 - 0.1 * side * side);
    const out = folds + ripple + 0.07 * side * side;
    return [
      side * (0.17 + 0.11 * along),
      0.35 - Math.cos(angle) * drop - Math.sin(angle) * out,
      -0.175 - Math.sin(angle) * drop + Math.cos(angle) * out,
    ];
  });
}
