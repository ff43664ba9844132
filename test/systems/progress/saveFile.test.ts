import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '../../../src/systems/core/random';
import { decodeLibrary } from '../../../src/systems/maps/own/libraryFormat';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { readSaveFile, writeSaveFile } from '../../../src/systems/progress/saveFile';

const saveExport = {
  save: decodeSave(readFileSync('test/fixtures/save-1.json', 'utf8')).save,
  maps: decodeLibrary(readFileSync('test/fixtures/maps-v1.json', 'utf8')).maps,
};
const FILE = writeSaveFile(saveExport);
const INDENTED = JSON.stringify(JSON.parse(FILE), null, 2);

const WHOLE = { ...saveExport, damaged: { battles: 0, maps: 0 } };

const read = (text, encoding = 'utf8') => readSaveFile(Buffer.from(text, encoding));
const edited = (change) => JSON.stringify({ ...JSON.parse(FILE), ...change });

test('an export imports whole, and so does that of a new player', () => {
  expect(saveExport.save.battles.length * saveExport.maps.length).toBeGreaterThan(0);
  expect(read(FILE)).toEqual(WHOLE);
  const nothing = { save: createSave(), maps: [] };
  expect(read(writeSaveFile(nothing))).toEqual({ ...WHOLE, ...nothing });
});

test.each([
  ['a byte-order mark', `\uFEFF${FILE}`],
  ['indents and CRLF', `${INDENTED.replaceAll('\n', '\r\n')}\r\n`],
  ['its keys in another order', JSON.stringify({ runner: 0, ...JSON.parse(FILE) })],
  ['UTF-16', `\uFEFF${INDENTED}`, 'utf16le'],
])('re-saved with %s, it imports the same', (_, text, encoding) => {
  expect(read(text, encoding)).toEqual(WHOLE);
});

test.each([
  ['empty', ' \n'],
  ['notASave', 'Dear diary'],
  ['notASave', '{"name":"a package"}'],
  ['notASave', '[1, 2]'],
  ['notASave', readFileSync('public/assets/maps/first-light.tmj', 'utf8')],
  ['newer', '{"game":"duskward","version":999}'],
  ['damaged', edited({ tactics: 'gone' })],
  ['damaged', edited({ shelf: 'gone' })],
  ['damaged', FILE.replace(',', ',,')],
  ['tooLarge', FILE.padEnd(16 * 1024 * 1024 + 1)],
])('refusal %#: %s', (trouble, text) => {
  expect(read(text)).toBe(trouble);
});

const [BATTLE] = saveExport.save.battles;
const NO_BATTLE = btoa('no battle');
test.each([
  ['fails its checksum', { ...BATTLE, state: `A${BATTLE.state}` }],
  ['cannot be opened', { ...BATTLE, state: NO_BATTLE, checksum: hashText(NO_BATTLE) }],
  ['is no battle', 7],
])('a battle that %s costs only itself, and is counted', (_, bad) => {
  const battles = [
    typeof bad === 'object' ? { ...bad, id: 'bad' } : bad,
    ...saveExport.save.battles,
  ];
  expect(read(edited({ battles }))).toEqual({ ...saveExport, damaged: { battles: 1, maps: 0 } });
});

test('a damaged map costs only itself, and is counted', () => {
  const { shelf } = JSON.parse(FILE);
  shelf.maps.unshift({ id: 'own-x', mission: 0 });
  expect(read(edited({ shelf }))).toEqual({ ...saveExport, damaged: { battles: 0, maps: 1 } });
});

test('cut anywhere after its first words, it is refused as cut off', () => {
  for (const text of [FILE, INDENTED]) {
    for (let length = text.length - 1; length > 24; length -= 53)
      expect(read(text.slice(0, length))).toBe('cutOff');
  }
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

test('with any value or letter changed, it is refused or gives a save that can be stored', () => {
  const [, ...paths] = pathsIn(JSON.parse(FILE));
  const withValue = fc.tuple(fc.constantFrom(...paths), fc.jsonValue()).map(([path, value]) => {
    const file = JSON.parse(FILE);
    path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
    return JSON.stringify(file);
  });
  const withLetter = fc
    .tuple(fc.nat(FILE.length), fc.string({ maxLength: 2 }))
    .map(([at, letters]) => FILE.slice(0, at) + letters + FILE.slice(at + 1));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(withValue, withLetter), (text) => {
      const result = read(text);
      outcomes.add(typeof result === 'string' ? result : 'read');
      if (typeof result !== 'string') expect(decodeSave(encodeSave(result.save)).kind).toBe('save');
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 150) },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'damaged']));
});
