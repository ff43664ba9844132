import { expect, test } from 'vitest';
import { differenceOf } from '../browser/support/differenceOf';

const COLOURS = { '.': [90, 90, 90], ',': [110, 70, 110], b: [90, 90, 160] };

function drawn(...rows: string[]) {
  const data = Uint8Array.from([...rows.join('')].flatMap((sign) => COLOURS[sign]));
  return { data, width: rows[0].length };
}

test.each([
  ['a slight tint', [',,,,', ',,,,', ',,,,'], 0, 0],
  ['edges one pixel thin', ['bbbb', 'b...', 'b...'], 6, 0],
  ['lines down both sides', ['b..b', 'b..b', 'b..b'], 6, 0],
  ['a blot in one channel', ['....', '.bbb', '.bbb'], 6, 2],
])('a reference picture is compared with one that has %s', (_, rows, pixels, patches) => {
  expect(differenceOf(drawn('....', '....', '....'), drawn(...rows))).toEqual({ pixels, patches });
});
