import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { REGION_LOOKS } from '../../../src/app/runner/looks/regions';
import { ATLASES } from '../../../src/platform/art/generated/index';
import { freePlaceOn, layOutMosaics } from '../../../src/scenes/drawing/mosaicLayout';
import { ROOM_FOR_REGIONS, STARTING_ATLASES } from '../../../src/scenes/runner/startingAtlases';
import { missionAtlases } from '../../../src/scenes/tactics/missionAtlases';
import { sumOf } from '../../../src/systems/core/lists';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { TEXTURE_BYTES } from '../../../tools/art/pipeline/budgets';
import { loadMission } from '../../../tools/sim/tacticsBots';

const overlap = (a, b) =>
  a.x < b.x + b.page.width &&
  b.x < a.x + a.page.width &&
  a.y < b.y + b.page.height &&
  b.y < a.y + a.page.height;

const pagesOf = (atlases) =>
  Promise.all(
    [...new Set(atlases)].flatMap((name) =>
      ATLASES[name].pages.map((file) => sharp(`public/${file}`).metadata()),
    ),
  );

/** Gives back the pages for which there was no place. */
function addTo(layout, pages) {
  return pages.filter((page) => {
    const place = freePlaceOn(layout, page);
    if (place) layout.places.push({ page, ...place });
    return !place;
  });
}

describe('laying pages out on textures', () => {
  it('gives each page a place of its own, within the longest side', () => {
    const side = fc.integer({ min: 1, max: 2048 });
    const pages = fc.array(fc.record({ width: side, height: side }), { maxLength: 40 });
    fc.assert(
      fc.property(
        pages,
        pages,
        side,
        fc.constantFrom(2048, 4096, 8192),
        (pages, later, room, longestSide) => {
          const layouts = layOutMosaics(pages, longestSide, room);
          const placed = layouts.flatMap(({ places }) => places.map(({ page }) => page));
          expect(placed).toHaveLength(pages.length);
          expect(pages.filter((page) => !placed.includes(page))).toEqual([]);
          layouts.reduce((left, layout) => addTo(layout, left), later);
          for (const { width, height, places } of layouts) {
            expect(Math.max(width, height)).toBeLessThanOrEqual(longestSide);
            const isOutside = ({ page, x, y }) =>
              x < 0 || x + page.width > width || y + page.height > height;
            expect(places.filter(isOutside)).toEqual([]);
            expect(places.filter((a) => places.some((b) => a !== b && overlap(a, b)))).toEqual([]);
          }
        },
      ),
    );
  });

  it('leaves room beside what a run starts with for its later regions', async () => {
    const [layout] = layOutMosaics(await pagesOf(STARTING_ATLASES), 8192, ROOM_FOR_REGIONS);
    const later = await pagesOf([REGION_LOOKS.canyon.atlas, REGION_LOOKS.frost.atlas]);
    expect(addTo(layout, later)).toEqual([]);
  });

  it.each(MISSION_IDS)('keeps %s within the texture budget, gaps included', async (id) => {
    const pages = await pagesOf([...missionAtlases(await loadMission(id)), 'throwables']);
    expect(layOutMosaics(pages, 8192)).toHaveLength(1);
    for (const longestSide of [4096, 8192]) {
      const layouts = layOutMosaics(pages, longestSide);
      expect(sumOf(layouts, ({ width, height }) => 4 * width * height)).toBeLessThan(TEXTURE_BYTES);
    }
  });
});
