import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readQuery } from '../../src/app/query';
import { readFlags, readRoute, writeQuery } from '../../src/app/route';
import { readRequest } from '../../src/app/runner/request';
import { writeChallenge } from '../../src/systems/runner/sharing/challenge';

/** What a browser hands to the page for an address that ends in this text. */
function arriving(query) {
  const { search, hash } = new URL(`https://example.com/${query}`);
  return search + hash;
}

const opened = (query) => readRequest(readRoute(arriving(query)));

const linkTo = (record) =>
  writeQuery({ mode: 'runner', challenge: writeChallenge(record), seed: record.seed });

const dealtSeeds = fc.stringMatching(/^(?:[a-z0-9]{6}|daily-2027-03-0[1-9])$/);
const anySeeds = fc.oneof(
  dealtSeeds,
  fc.string({ minLength: 1 }),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 5 }),
  fc.constantFrom('a&amp;b', 'what?utm_source=x', '3Dfun', '100%25', 'end.', 'challenge=1.2.3.A.b'),
);

const recordsOn = (seed) =>
  fc.record({
    seed,
    rules: fc.integer({ min: 1, max: 3 }),
    points: fc.nat(99_999),
    metres: fc.nat(9999),
    inputs: fc.stringMatching(/^[\w-]{0,200}$/, { size: 'max' }),
    kit: fc.constantFrom(undefined, '112030'),
    slowed: fc.constantFrom(undefined, true),
  });

const unchanged = (query) => query;
const swap = (from, to) => (query) => query.replaceAll(from, to);
const encodeWhole = (query) => `?${encodeURIComponent(query.slice(1))}`;
const wrap = (width, lineBreak) => (query) =>
  query.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);
/** A line never ends inside `=3D`. */
const quotedPrintable = (width, lineBreak) => (query) =>
  query
    .match(new RegExp(`.{1,${width}}`, 'g'))
    .map(swap('=', '=3D'))
    .join(`=${lineBreak}`);

const widths = fc.integer({ min: 3, max: 78 });
const ampersands = fc
  .constantFrom('&', '&amp;', '&amp;amp;', '&#38;', '&#038;', '&#x26;', '&amp;#38;', '&amp%3B')
  .map((escape) => swap('&', escape));
const encodings = fc.oneof(
  ampersands,
  fc.constantFrom(
    encodeWhole,
    (query) => encodeWhole(encodeWhole(query)),
    (query) => encodeWhole(query.replaceAll('&', '&amp;')),
    swap('&', '\\u0026'),
    swap('=', '&#x3D;'),
  ),
  fc
    .tuple(widths, fc.constantFrom('\r\n', '%0D%0A'))
    .map(([width, lineBreak]) => quotedPrintable(width, lineBreak)),
);
const wrappings = fc
  .tuple(widths, fc.constantFrom('\n', '\r\n', ' ', '%20', '%0A', '%0D%0A', '%0A%3E%20', '\u200b'))
  .map(([width, lineBreak]) => wrap(width, lineBreak));

const TRACKING = ['', '?utm_source=x', '?utm_source=a&utm_medium=b', '&fbclid=Iw-1', '#', '#_=_'];
const PUNCTUATION = ['.', ')', ').', '>', '"', "'", '”', ',', '!', '?', ']', '*', '…', '%20', '/'];
const tails = fc.constantFrom(...TRACKING, ...PUNCTUATION);
const chatter = fc.constantFrom(' see you there', '.Thanks', '</a>', '|my run>', '%23top', '_');

describe('a challenge', () => {
  const opens = (record, query) => {
    expect(opened(query)).toEqual({ kind: 'challenge', rivals: [record] });
  };

  it('opens on any seed, however it is encoded and whatever follows it', () => {
    const damage = fc.oneof(encodings, fc.constantFrom(swap('%', '%25'), swap('%20', '+')));
    fc.assert(
      fc.property(recordsOn(anySeeds), damage, fc.oneof(tails, chatter), (record, encode, tail) =>
        opens(record, encode(linkTo(record)) + tail),
      ),
      { numRuns: 500 },
    );
  });

  it('opens when it is wrapped as well', () => {
    const damage = fc.oneof(ampersands, fc.constantFrom(encodeWhole, swap('&', '%26')));
    fc.assert(
      fc.property(recordsOn(dealtSeeds), damage, wrappings, tails, (record, encode, wrap, tail) =>
        opens(record, wrap(encode(linkTo(record))) + tail),
      ),
      { numRuns: 500 },
    );
  });

  it('opens with its fields in any order, and with fields that it does not know', () => {
    fc.assert(
      fc.property(recordsOn(dealtSeeds), ampersands, tails, (record, escape, tail) => {
        const [mode, challenge, seed] = linkTo(record).slice(1).split('&');
        opens(record, escape(`?utm_source=x&${seed}&${mode}&${challenge}`) + tail);
        const versioned = escape(`${linkTo(record)}&v=2`) + tail;
        opens(record, versioned);
        expect(readQuery(arriving(versioned)).get('v')).toBe('2');
      }),
    );
  });

  it('opens when its hyphens have been made a dash', () => {
    const record = { seed: 'a', rules: 1, points: 9, metres: 9, inputs: 'A--B' };
    opens(record, linkTo(record).replace('--', '—'));
  });

  it('is the run that was sent or is called broken, wherever it loses a piece', () => {
    const from = '?mode=runner&challenge='.length;
    const lengths = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(Infinity));
    fc.assert(
      fc.property(
        recordsOn(dealtSeeds),
        fc.nat(),
        lengths,
        encodings,
        (record, at, lost, encode) => {
          const link = linkTo(record);
          const cut = from + (at % (link.length - from));
          const request = opened(encode(link.slice(0, cut) + link.slice(cut + lost)));
          expect([
            { kind: 'brokenLink', isTooLong: false },
            { kind: 'challenge', rivals: [record] },
          ]).toContainEqual(request);
        },
      ),
      { numRuns: 300 },
    );
  });

  it.each([
    '?mode=runner&chall',
    '?mode=runner&amp;challenge=1.20',
    '?mode=runner;challenge=1.20.9.AB.zzz;seed=a',
    '?MODE=RUNNER&CHALLENGE=1.20.9.AB.ZZZ&SEED=A',
  ])('is called broken, and stays so after a reload: %s', (query) => {
    expect(opened(query)).toEqual({ kind: 'brokenLink', isTooLong: false });
    expect(opened(writeQuery(readRoute(query)))).toEqual({ kind: 'brokenLink', isTooLong: false });
  });

  it('never ends in a mark that chat would leave out of it', () => {
    fc.assert(fc.property(recordsOn(anySeeds), (record) => /[a-z\d]$/i.test(linkTo(record))));
  });
});

describe('an address with no checksum', () => {
  const difficulty = fc.constantFrom('easy', 'hard');
  const endingInAWord = fc.oneof(
    fc.record({
      mode: fc.constant('tactics'),
      seed: anySeeds,
      size: fc.constant('small'),
      region: fc.constant('frost'),
      difficulty,
    }),
    fc.record({ mode: fc.constant('tactics'), map: fc.constant('kings-mire'), difficulty }),
    fc.record({ mode: fc.constant('runner'), road: fc.constant('kings-mire'), difficulty }),
    fc.constantFrom({ mode: 'campaign', show: 'skirmish' }, { mode: 'runner' }),
  );
  const flags = fc.record({ debug: fc.boolean(), autopilot: fc.boolean(), probe: fc.boolean() });

  it('keeps its route and its flags under any encoding and any tail', () => {
    fc.assert(
      fc.property(endingInAWord, flags, encodings, tails, (route, flags, encode, tail) => {
        const query = arriving(encode(writeQuery(route, flags)) + tail);
        expect([readRoute(query), readFlags(query)]).toEqual([route, flags]);
      }),
      { numRuns: 500 },
    );
  });

  it('keeps a seed at its end apart from a tracking tail', () => {
    const routes = fc.record({ mode: fc.constantFrom('runner', 'tactics'), seed: anySeeds });
    fc.assert(
      fc.property(routes, encodings, fc.constantFrom(...TRACKING), (route, encode, tail) => {
        expect(readRoute(arriving(encode(writeQuery(route)) + tail))).toEqual(route);
      }),
      { numRuns: 300 },
    );
  });

  it('finds a mission in a wrapped line', () => {
    const route = { mode: 'tactics', map: 'kings-mire', difficulty: 'hard' };
    fc.assert(
      fc.property(wrappings, fc.constantFrom(unchanged, swap('&', '&amp;')), (wrap, escape) => {
        expect(readRoute(arriving(wrap(escape(writeQuery(route)))))).toEqual(route);
      }),
    );
  });

  it('means by a seed that was typed into it just what a browser reads there', () => {
    const typed = fc.oneof(
      fc.stringMatching(/^[^&#]{1,12}$/),
      fc.constantFrom('a.', '(a)', 'a+b', 'why?', 'a?b=c', '3Da', '%2520', 'challenge'),
    );
    fc.assert(
      fc.property(typed, (seed) => {
        const query = arriving(`?mode=runner&seed=${seed}&_ga=2.1.3.4-5.6&x`);
        const route = { mode: 'runner', seed: new URLSearchParams(query).get('seed') };
        expect(readRoute(query)).toEqual(route);
      }),
      { numRuns: 300 },
    );
  });
});
