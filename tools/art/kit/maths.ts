import { noiseAt } from '../../../src/systems/core/random';

export const TURN = Math.PI * 2;

/** A sine that repeats once as `time` goes from 0 to 1. */
export function wave(time: number, delay = 0): number {
  return Math.sin((time - delay) * TURN);
}

/** A fixed number between `-reach` and `reach` for each pair of whole numbers. */
export function jitter(reach: number, piece: number, salt = 0): number {
  return (noiseAt(piece, salt, 3) * 2 - 1) * reach;
}
