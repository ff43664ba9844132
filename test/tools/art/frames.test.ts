import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bleed } from '../../../tools/art/pipeline/images';
import { LARGEST_PAGE, packAtlas, type PackedAtlas } from '../../../tools/art/pipeline/pack';
import { blankRaster, blit, trim, type Sprite } from '../../../tools/art/studio/sprite';
import { cut, solid } from './rasters';

function pack(frames: Sprite[]): PackedAtlas {
  return packAtlas(new Map([['clip', { views: [frames], points: {} }]]));
}

describe('trimming', () => {
  test('drops clear margins and leaves the pivot on the same spot of the picture', () => {
    const canvas = blankRaster(20, 20);
    blit(solid(4, 3, 9), canvas, 5, 7);
    const trimmed = trim({ ...canvas, pivotX: 10, pivotY: 18 });
    expect(trimmed).toEqual({ ...solid(4, 3, 9), pivotX: 5, pivotY: 11 });
  });

  test('keeps one pixel of a clear sprite, so that it still has a frame', () => {
    const trimmed = trim({ ...blankRaster(8, 8), pivotX: 4, pivotY: 4 });
    expect(trimmed).toMatchObject({ width: 1, height: 1 });
  });
});

describe('packing', () => {
  test('every frame can be cut back out, with a clear pixel all round it', () => {
    const side = fc.integer({ min: 1, max: 24 });
    fc.assert(
      fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 12 }), (sizes) => {
        const sprites = sizes.map(([width, height], index) => solid(width, height, index));
        const { pages, clips } = pack(sprites);
        const frames = clips.clip.views[0];
        expect(frames).toHaveLength(sprites.length);
        frames.forEach(([page, x, y, width, height], index) => {
          const padded = blankRaster(width + 2, height + 2);
          blit(sprites[index], padded, 1, 1);
          expect(cut(pages[page], x - 1, y - 1, width + 2, height + 2)).toEqual(padded);
        });
      }),
      { numRuns: 25 },
    );
  });

  test('frames with the same pixels share a place but keep their own pivots', () => {
    const { clips } = pack([solid(6, 6, 1), { ...solid(6, 6, 1), pivotX: 3 }]);
    const [first, second] = clips.clip.views[0];
    expect(second).toEqual(first.with(5, 3));
  });

  test('a swatch repeats its edges into the padding', () => {
    const { pages, clips } = pack([{ ...solid(4, 4, 7), isSwatch: true }]);
    const [[, x, y]] = clips.clip.views[0];
    expect(cut(pages[0], x - 2, y - 2, 8, 8).data).toEqual(solid(8, 8, 7).data);
  });

  test('late clips go on pages of their own, unless an early clip has the same frame', () => {
    const clipOf = (...frames: Sprite[]) => ({ views: [frames], points: {} });
    const { pages, clips } = packAtlas(
      new Map([
        ['idle', clipOf(solid(6, 6, 1))],
        ['walk', clipOf(solid(6, 6, 1), solid(6, 6, 2))],
      ]),
      { walk: 'idle' },
    );
    expect(pages.map(({ isLate }) => isLate)).toEqual([false, true]);
    expect(clips.walk.views[0].map(([page]) => page)).toEqual([0, 1]);
    expect(clips.walk.standIn).toBe('idle');
  });

  test('frames spill onto a second page', () => {
    const side = LARGEST_PAGE / 2 + 1;
    expect(pack([solid(side, side, 1), solid(side, side, 2)]).pages).toHaveLength(2);
  });

  test('a frame longer than a page is refused', () => {
    expect(() => pack([solid(LARGEST_PAGE, 1, 1)])).toThrow('does not fit on a page');
  });
});

test('bleeding colours the clear pixels beside a shape and leaves them clear', () => {
  const canvas = blankRaster(3, 1);
  blit(solid(1, 1, 200), canvas, 1, 0);
  expect([...cut(bleed(canvas), 0, 0, 2, 1).data]).toEqual([200, 200, 200, 0, 200, 200, 200, 255]);
});
