import { itemAt } from '../../../../../src/systems/core/lists';
import type { Part } from '../../../kit/part';
import type { Movement } from '../building';

/** The `motion` and `fire` of a mechanism that has one pose for each frame, and rests in the first. */
export function frameByFrame<Pose>(
  poses: readonly Pose[],
  posed: (pose: Pose) => Part,
): Record<'motion' | 'fire', Movement> {
  const parts = (time: number): Part => posed(itemAt(poses, Math.round(time * (poses.length - 1))));
  return { motion: { frames: 1, parts }, fire: { frames: poses.length, parts } };
}
