import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { builtIn, bytesOf, check, heightsOf, ISLE, properties, tmj, tmx } from './tiledFiles';

const zlib = deflateSync(bytesOf(heightsOf(ISLE))).toString('base64');
const MAPS = {
  'first-light.tmj': JSON.stringify(JSON.parse(builtIn('first-light.tmj'))),
  'plain.tmj': tmj(),
  'plain.tmx': tmx({ head: properties({ waves: '2 brutes in round 2', wood: 5 }) }),
  'zlib.tmx': tmx({ height: `<data encoding="base64" compression="zlib">${zlib}</data>` }),
};

const ODD_VALUES = [
  '-1',
  '0',
  '1',
  '7',
  '0.5',
  '1e999',
  '4294967295',
  '99999999999',
  '""',
  '"__proto__"',
  '"constructor"',
  '"keep"',
  '"group"',
  'null',
  'true',
  '[]',
  '{}',
  '[[null]]',
];

/** Swapping whole values leaves a file well-formed, which gets a mutation past the parser. */
function swapValue(text: string, place: number, value: string): string {
  const values = [...text.matchAll(/(?<=[:=])("[^"]*"|[\d.]+)|(?<=,)\d+/g)];
  const found = values[place % values.length];
  if (!found) return text;
  const fitted = text[found.index - 1] === '=' ? `"${value.replaceAll('"', '')}"` : value;
  return text.slice(0, found.index) + fitted + text.slice(found.index + found[0].length);
}

const place = fc.noBias(fc.nat(1_000_000));
const mutation = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(place, fc.constantFrom(...ODD_VALUES)).map(
      ([at, value]) =>
        (text: string) =>
          swapValue(text, at, value),
    ),
  },
  fc.tuple(place, fc.nat(12), fc.string({ maxLength: 2 })).map(
    ([at, cut, added]) =>
      (text: string) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
  ),
);

test.each(Object.entries(MAPS))(
  'mutations of %s give a mission or a named problem',
  async (file, original) => {
    const outcomes = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 3 }), async (mutations) => {
        const { mission, problems } = await check({
          [file]: mutations.reduce((text, mutate) => mutate(text), original),
        });
        outcomes.add(!mission ? 'refused' : problems.length > 0 ? 'faulty' : 'playable');
        if (!mission) expect(problems).not.toEqual([]);
        else if (problems.length === 0)
          expect(createBattle(mission, 'hard').heroes).not.toEqual([]);
        for (const problem of problems) expect(problem).toMatch(/^[^:]+: [A-Z].*\.$/);
        expect(problems.join()).not.toMatch(/undefined|\[object/);
      }),
      { numRuns: 300 },
    );
    expect([...outcomes].sort()).toEqual(['faulty', 'playable', 'refused']);
  },
);
