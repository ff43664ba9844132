import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutLabels } from '../../../src/app/tactics/labelLayout';

const SCREEN = { x: 0, y: 0, width: 360, height: 640 };
const space = (keepClear = []) => ({ within: SCREEN, covered: [], keepClear, gap: 1 });
const labelAt = (x, y, width = 50) => ({ anchor: { x, y }, width, height: 18 });
const areApart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

test('no two labels overlap, and none leaves the screen', () => {
  const label = fc
    .tuple(
      fc.integer({ min: -20, max: 160 }),
      fc.integer({ min: -20, max: 160 }),
      fc.integer({ min: 20, max: 110 }),
    )
    .map((numbers) => labelAt(...numbers));
  fc.assert(
    fc.property(fc.array(label, { minLength: 1, maxLength: 40, size: 'max' }), (labels) => {
      const boxes = layOutLabels(labels, space()).filter(Boolean);
      expect(boxes.length).toBeGreaterThan(0);
      expect(boxes.every((a, index) => boxes.slice(index + 1).every((b) => areApart(a, b)))).toBe(
        true,
      );
      expect(boxes.every(({ x, y, width }) => x >= 0 && y >= 0 && x + width <= 360)).toBe(true);
    }),
  );
});

test('the first label sits on its anchor', () => {
  const [first] = layOutLabels([labelAt(100, 100), labelAt(100, 100)], space());
  expect(first).toEqual({ x: 75, y: 82, width: 50, height: 18 });
});

test('a hero and the eight round it all get a label, on the smallest cells', () => {
  const labels = [-1, 0, 1].flatMap((x) =>
    [-1, 0, 1].map((y) => labelAt(180 + (x - y) * 22, 300 + (x + y) * 11, 64)),
  );
  expect(layOutLabels(labels, space()).filter(Boolean)).toHaveLength(9);
});

test('a label steps aside from a face', () => {
  const face = { x: 87, y: 76, width: 26, height: 26 };
  const [box] = layOutLabels([labelAt(100, 100, 30)], space([face]));
  expect(areApart(box, face)).toBe(true);
});

test('a label steps out from under the HUD, or goes without a place', () => {
  const bar = { x: 0, y: 8, width: 360, height: 100 };
  const labels = [labelAt(180, 100), labelAt(180, 20)];
  const [near, deep] = layOutLabels(labels, { ...space(), covered: [bar] });
  expect([areApart(near, bar), deep]).toEqual([true, undefined]);
});
