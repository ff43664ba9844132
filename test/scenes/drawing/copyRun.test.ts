import { expect, it } from 'vitest';
import { copyRun } from '../../../src/scenes/drawing/copyRun';
import { QUAD, QuadQueue } from '../../../src/scenes/drawing/QuadQueue';

function queueOf(textures) {
  const queue = new QuadQueue();
  for (const texture of textures) {
    const at = queue.add({ texture, u0: 100, v0: 200, u1: 0xffff, v1: 0xfffe }, 0);
    queue.floats.set([1, 2, 3, 4, 5, 6, 7, 8], at);
    queue.words.set([11, 12, 13, 14], at + QUAD.tints);
    queue.words.set([21, 22, 23, 24], at + QUAD.adds);
  }
  return queue;
}

const emptyBuffer = () => new Uint32Array(20 * 4);

function vertexIn({ buffer }, index) {
  const at = index * 20;
  const [blue, , , unit] = new Uint8Array(buffer, at + 12, 4);
  return {
    place: [...new Float32Array(buffer, at, 2)],
    uv: [...new Uint16Array(buffer, at + 8, 2)],
    add: blue,
    unit,
    tint: new Uint32Array(buffer, at + 16, 1)[0],
  };
}

it('writes a quad in the order of Phaser’s vertices, after those there', () => {
  const vertices = emptyBuffer();
  copyRun(queueOf([0]), Int32Array.of(0), 0, 1, vertices, 1, 3);
  expect([4, 5, 6, 7].map((index) => vertexIn(vertices, index))).toEqual([
    { place: [7, 8], uv: [100, 0xfffe], add: 24, unit: 3, tint: 14 },
    { place: [1, 2], uv: [100, 200], add: 21, unit: 3, tint: 11 },
    { place: [5, 6], uv: [0xffff, 0xfffe], add: 23, unit: 3, tint: 13 },
    { place: [3, 4], uv: [0xffff, 200], add: 22, unit: 3, tint: 12 },
  ]);
});

it('stops at another texture, or where it is told to', () => {
  const [queue, order] = [queueOf([0, 1, 0, 0]), Int32Array.of(0, 2, 3, 1)];
  expect(copyRun(queue, order, 0, 4, emptyBuffer(), 0, 0)).toBe(3);
  expect(copyRun(queue, order, 0, 2, emptyBuffer(), 0, 0)).toBe(2);
  expect(copyRun(queue, order, 3, 4, emptyBuffer(), 0, 0)).toBe(4);
});
