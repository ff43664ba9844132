import { MathUtils } from 'three';
import { glowing } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { sheet } from '../../kit/shapes';
import type { FullPose } from './pose';

/** From the shoulder, which the trail curves about, to the grip and on to the weapon's tip. */
const ARM = 0.3;
const REACH = ARM + 0.66;
const TRAIL_DEGREES = 62;

function trail(): Part {
  const streak = sheet(glowing('#8fe8ff'), (across, along) => {
    const angle = MathUtils.degToRad(along * TRAIL_DEGREES + 3);
    const radius = REACH - 0.34 * across * (1 - along) - 0.12 * along;
    // Slightly dished, so that it still shows when seen edge-on.
    return [
      0.1 * (across - 0.5) * (1 - along),
      Math.cos(angle) * radius - ARM,
      -Math.sin(angle) * radius,
    ];
  });
  streak.traverse((piece) => (piece.castShadow = false));
  return streak;
}

/** A weapon in hand, with the streak that sells a blow too quick for its frames. */
export function swung(weapon: Part, pose: FullPose): Part {
  return group(weapon, pose.trail > 0.5 && trail()).turned(0, pose.edge);
}
