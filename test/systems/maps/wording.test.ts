import { expect, test } from 'vitest';
import { findNamed } from '../../../src/systems/maps/wording';

test('a kind is found in any letter case, even one whose own name has capitals', () => {
  const found = [' WALL ', 'watchpost', 'WatchPost', 'watch'].map((text) =>
    findNamed(['wall', 'watchPost'], text),
  );
  expect(found).toEqual(['wall', 'watchPost', 'watchPost', undefined]);
});
