import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutColumns, placeShift } from '../../../src/scenes/drawing/columnLayout';

const page = fc.record({
  width: fc.constantFrom(768, 1024),
  height: fc.integer({ min: 1, max: 2048 }),
});
const pages = fc.array(page, { maxLength: 14 });

const overlap = (a, b) =>
  a.texture === b.texture &&
  a.x < b.x + b.width &&
  b.x < a.x + a.width &&
  a.y < b.y + b.height &&
  b.y < a.y + a.height;

it('fits the fixed pages and any one shift, inside the textures and clear of each other', () => {
  const side = fc.constantFrom(2048, 4096, 8192);
  fc.assert(
    fc.property(pages, fc.array(pages, { maxLength: 3 }), side, (fixed, shifts, longestSide) => {
      const layout = layOutColumns(fixed, shifts, longestSide);
      for (const { width, height } of layout.textures)
        expect(Math.max(width, height)).toBeLessThanOrEqual(longestSide);
      for (const shift of [[], ...shifts]) {
        const boxes = [...layout.spots, ...placeShift(layout, shift)].map(([size, spot]) => ({
          ...spot,
          ...size,
        }));
        expect(boxes).toHaveLength(fixed.length + shift.length);
        const isOutside = ({ texture, x, y, width, height }) =>
          x + width > layout.textures[texture].width ||
          y + height > layout.textures[texture].height;
        expect(boxes.filter(isOutside)).toEqual([]);
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      }
    }),
    { numRuns: 60 },
  );
});

it('keeps room for the largest shift, and not for them all', () => {
  const square = () => ({ width: 1024, height: 1024 });
  const { textures } = layOutColumns([square()], [[square()], [square(), square()]], 8192);
  expect(textures.map(({ width, height }) => width * height)).toEqual([3 * 1024 * 1024]);
});
