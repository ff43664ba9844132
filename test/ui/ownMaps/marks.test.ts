import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeChartMarks } from '../../../src/ui/chart/placeChartMarks';
import { numberProblems } from '../../../src/ui/ownMaps/numberProblems';
import {
  CAST,
  checkCodes,
  groundOf,
  ISLE,
  point,
  properties,
  tmx,
} from '../../systems/maps/tiledFiles';

test('marks carry their lines’ numbers, straight through several maps, on the cells of the board', async () => {
  const finite = tmx({ head: properties({ wood: 'lots' }), objects: CAST + point('tree', 6, 3) });
  const infinite = tmx({
    attributes: { infinite: 1 },
    ground: `<data encoding="csv"><chunk x="-3" y="10" width="7" height="4">${groundOf(ISLE)}</chunk></data>`,
    height: '<data encoding="csv"/>',
    objects:
      point('keep', -2, 11) +
      point('knight', 0, 11) +
      point('landing', 3, 10) +
      point('rock', 2, 13),
  });
  const reports = [await checkCodes({ 'a.tmx': finite }), await checkCodes({ 'b.tmx': infinite })];
  expect(numberProblems(reports)).toMatchObject([
    {
      lines: [
        { number: 1, text: expect.stringContaining('“wood”') },
        { number: 2, text: expect.stringContaining('tree at cell 6, 3') },
      ],
      marks: [{ number: 2, cell: { x: 6, y: 3 } }],
    },
    {
      lines: [{ number: 3, text: expect.stringContaining('rock at cell 2, 13') }],
      marks: [{ number: 3, cell: { x: 5, y: 3 } }],
    },
  ]);
});

test('numbers stay on the chart, off each other and off the marked cells', () => {
  const share = fc.nat(20).map((step) => step / 20);
  const cells = fc.array(fc.record({ x: share, y: share }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(cells, (marked) => {
      const places = placeChartMarks(marked);
      expect(places).toHaveLength(marked.length);
      for (const place of places) {
        expect(Math.max(Math.abs(place.x - 0.5), Math.abs(place.y - 0.5))).toBeLessThan(0.45);
        for (const other of [...marked, ...places].filter((point) => point !== place))
          expect(Math.abs(place.x - other.x) > 0.05 || Math.abs(place.y - other.y) > 0.08).toBe(
            true,
          );
      }
    }),
  );
});
