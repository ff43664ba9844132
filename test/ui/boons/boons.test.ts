import { expect, test } from 'vitest';
import { withFlash } from '../../../src/ui/boons/flashChains';
import { tonightsFoes } from '../../../src/ui/boons/tonightsFoes';

const flashed = (...acts) =>
  acts.reduce((chains, [boon, x, isNews]) => withFlash(chains, boon, { x, y: 0 }, isNews), []);

test('boons that act close together line up, each with its count', () => {
  expect(flashed(['knockOn', 0], ['brand', 1], ['knockOn', 2], ['rime', 9])).toMatchObject([
    {
      at: { x: 0 },
      latest: 'knockOn',
      links: [
        { boon: 'knockOn', times: 2 },
        { boon: 'brand', times: 1 },
      ],
    },
    { at: { x: 9 }, latest: 'rime' },
  ]);
});

test('a chain names only a boon that is news, and goes on naming it', () => {
  expect(flashed(['knockOn', 0, false])[0].news).toBeUndefined();
  expect(flashed(['knockOn', 0, false], ['brand', 1, true], ['knockOn', 1, false])[0].news).toBe(
    'brand',
  );
});

test('of many chains the newest three stay, each with its own id', () => {
  const chains = flashed(...[0, 6, 12, 18, 24].map((x) => ['wildfire', x]));
  expect(chains.map(({ at }) => at.x)).toEqual([12, 18, 24]);
  expect(new Set(chains.map(({ id }) => id)).size).toBe(3);
});

test('tonight’s wave is answered only with what can be built here', () => {
  const wave = ['crow', 'sprinter', 'sprinter'].map((kind) => ({ kind }));
  expect(
    tonightsFoes({ day: 2, waves: [[], wave], effects: [], buildable: ['wall', 'house'] }),
  ).toEqual([
    { kind: 'sprinter', count: 2, armoured: 0, counters: ['wall'] },
    { kind: 'crow', count: 1, armoured: 0, counters: [] },
  ]);
});

test('against armour, a tower is no answer, unless the armour flies', () => {
  const elite = { badge: 'armoured', rank: 1 };
  const waves = [[{ kind: 'shambler', elite }, { kind: 'shambler' }, { kind: 'crow', elite }]];
  const foes = tonightsFoes({ day: 1, waves, buildable: ['tower', 'ballista'] });
  expect(foes.map(({ counters }) => counters)).toEqual([['ballista'], ['tower']]);
});

test('one boon that acts on heroes a few cells apart shows once', () => {
  expect(flashed(['luckyCharm', 0], ['luckyCharm', 4])).toMatchObject([{ links: [{ times: 2 }] }]);
});

test('where none of its own counters can be built, any weapon that would hurt it answers', () => {
  const waves = [[{ kind: 'slagRam' }, { kind: 'shieldbearer' }]];
  const foes = tonightsFoes({ day: 1, waves, effects: [], buildable: ['tower', 'catapult'] });
  expect(foes.map(({ counters }) => counters)).toEqual([['tower', 'catapult'], ['catapult']]);
});
