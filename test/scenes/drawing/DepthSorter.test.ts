import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DepthSorter } from '../../../src/scenes/drawing/DepthSorter';
import { QuadQueue } from '../../../src/scenes/drawing/QuadQueue';

const VIEW = { left: 0, top: 0, right: 100, bottom: 100 };

function queueOf(boxes) {
  const queue = new QuadQueue();
  for (const { depth = 0, x = 10, y = 10, side = 10 } of boxes) {
    const at = queue.add({ texture: 0 }, depth);
    queue.floats.set([x, y, x + side, y, x + side, y + side, x, y + side], at);
  }
  return queue;
}

function sorted(sorter, queue) {
  const count = sorter.sort(queue, VIEW);
  return [...sorter.order.subarray(0, count)];
}

describe('the depth sorter', () => {
  it('orders any depths as a stable sort would, across appended queues', () => {
    const sorter = new DepthSorter();
    const depth = fc.oneof(fc.float({ noNaN: true }), fc.constantFrom(-0, 0, 1, -4000));
    fc.assert(
      fc.property(fc.array(depth, { maxLength: 60, size: 'max' }), (depths) => {
        const boxes = depths.map((each) => ({ depth: each }));
        const queue = queueOf(boxes.slice(0, 5));
        queue.append(queueOf(boxes.slice(5)));
        const expected = [...depths.keys()].sort((a, b) => depths[a] - depths[b] || a - b);
        expect(sorted(sorter, queue)).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  it('drops what is off each side of the view, and keeps what touches or spans it', () => {
    const off = [{ x: -20 }, { x: 110 }, { y: -20 }, { y: 110 }];
    const shown = [{ x: -5 }, { y: 95 }, { x: -50, y: -50, side: 200 }];
    expect(sorted(new DepthSorter(), queueOf([...off, ...shown]))).toEqual([4, 5, 6]);
  });
});
