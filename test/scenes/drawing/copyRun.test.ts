import { expect, it } from 'vitest';
import { copyRun } from '../../../src/scenes/drawing/copyRun';
import { QUAD, QuadQueue } from '../../../src/scenes/drawing/QuadQueue';

function queueOf(textures) {
  const queue = new QuadQueue();
  for (const texture of textures) {
    const at = queue.add({ texture, u0: 0.125, v0: 0.25, u1: 0.5, v1: 0.75 }, 0);
    queue.floats.set([1, 2, 3, 4, 5, 6, 7, 8], at);
    queue.words.set([11, 12, 13, 14], at + QUAD.tints);
    queue.words.set([21, 22, 23, 24], at + QUAD.adds);
  }
  return queue;
}

function emptyBuffer() {
  const floats = new Float32Array(28 * 4);
  return { floats, words: new Uint32Array(floats.buffer), zoom: 2, shiftX: 100, shiftY: 200 };
}

it('writes a quad through the camera, in the order of Phaser’s vertices, after those there', () => {
  const buffer = emptyBuffer();
  copyRun(queueOf([0]), Int32Array.of(0), 0, 1, buffer, 1, 3);
  const vertices = [28, 35, 42, 49].map((at) => [
    ...buffer.floats.subarray(at, at + 5),
    ...buffer.words.subarray(at + 5, at + 7),
  ]);
  expect(vertices).toEqual([
    [114, 216, 0.125, 0.75, 3, 24, 14],
    [102, 204, 0.125, 0.25, 3, 21, 11],
    [110, 212, 0.5, 0.75, 3, 23, 13],
    [106, 208, 0.5, 0.25, 3, 22, 12],
  ]);
});

it('stops at another texture, or where it is told to', () => {
  const [queue, order] = [queueOf([0, 1, 0, 0]), Int32Array.of(0, 2, 3, 1)];
  expect(copyRun(queue, order, 0, 4, emptyBuffer(), 0, 0)).toBe(3);
  expect(copyRun(queue, order, 0, 2, emptyBuffer(), 0, 0)).toBe(2);
  expect(copyRun(queue, order, 3, 4, emptyBuffer(), 0, 0)).toBe(4);
});
