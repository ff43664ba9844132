// What version 2 seeds deal. Boons, heroes and companies carry no version, so adding one shows up here.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { setOut } from '../src/systems/expedition/advance';
import { destinationsOf } from '../src/systems/expedition/destinations';
import { landfallOf } from '../src/systems/expedition/landfall';
import { createSiegeBattle } from '../src/systems/expedition/siege';
import { digestOfIslandAt } from './islandDigest';

const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

test.each([
  ['ash', 'small', '46be82b23bb0'],
  ['birch', 'medium', '42a90fd8d873'],
  ['cedar', 'large', '5bdc68b9d15d'],
])('the skirmish %s, %s, is the same island', async (seed, size, digest) => {
  expect(await digestOfIslandAt(`?mode=tactics&v=2&seed=${seed}&size=${size}`)).toBe(digest);
});

test.each([
  ['daily-2027-01-01', 'aa8b77564822'],
  ['daily-2027-06-15', '1c4335fda804'],
])('the siege %s has the same island, party, raids and offers', (seed, digest) => {
  const { board, heroes, buildable, waves, boons } = createSiegeBattle({ seed, version: 2 });
  const land = board.cells.map(({ ground, level }) => [ground, level]);
  expect(digestOf([land, heroes.map(({ kind }) => kind), buildable, waves, boons.deck])).toBe(
    digest,
  );
});

test.each([
  ['ash', 'watch', '501262cae7f6'],
  ['birch', 'firebrands', '43e7a6fba1d2'],
])('the expedition %s with %s has the same islands, prizes and boons', (seed, company, digest) => {
  const expedition = setOut({ seed, version: 2, company, rank: 0 });
  const { mission, preparation } = landfallOf(expedition);
  expect(
    digestOf([
      destinationsOf(expedition),
      expedition.legs[0].forks,
      mission.waves,
      preparation.venture.pool,
    ]),
  ).toBe(digest);
});
