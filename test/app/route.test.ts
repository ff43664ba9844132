import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFlags, readRoute, writeQuery } from '../../src/app/route';

test('addresses go straight into play, and anything else to the title', () => {
  expect(readRoute('?mode=runner&seed=dusk')).toEqual({ mode: 'runner', seed: 'dusk' });
  expect(readRoute('?mode=tactics&map=cove')).toEqual({ mode: 'tactics', map: 'cove' });
  expect(readRoute('?mode=tactics&map=')).toEqual({ mode: 'tactics' });
  expect(readRoute('?mode=chess')).toEqual({ mode: 'title' });
  expect(readRoute('')).toEqual({ mode: 'title' });
});

test('any seed and any flags survive being written and read', () => {
  const flags = fc.record({ debug: fc.boolean(), autopilot: fc.boolean(), probe: fc.boolean() });
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), flags, (seed, flags) => {
      const query = writeQuery({ mode: 'runner', seed }, flags);
      expect(readRoute(query)).toEqual({ mode: 'runner', seed });
      expect(readFlags(query)).toEqual(flags);
    }),
  );
});
