// What version 2 seeds deal, both today and once the next version has added to every table.
import { createHash } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CONTENT_VERSION } from '../src/systems/catalog/version';
import { addFirst } from './addFirst';
import { digestOfIslandAt } from './islandDigest';

const NEXT = CONTENT_VERSION + 1;

const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

async function addNextContent() {
  vi.resetModules();
  const addCopy = (table, name, of) => addFirst(table, name, { ...table[of], since: NEXT });
  addCopy((await import('../src/systems/catalog/heroes')).HERO_VERSIONS, 'bard', 'knight');
  addCopy((await import('../src/systems/tactics/content/heroes')).HEROES, 'bard', 'knight');
  const { BUILDINGS, BUILDABLE } = await import('../src/systems/tactics/content/buildings');
  addCopy(BUILDINGS, 'mortar', 'tower');
  BUILDABLE.unshift('mortar');
  addCopy((await import('../src/systems/tactics/content/effects/boons')).BOONS, 'luck', 'kiln');
  addCopy((await import('../src/systems/maps/outpost/landforms')).LANDFORMS, 'atoll', 'tarns');
  addCopy((await import('../src/systems/expedition/companies')).COMPANIES, 'choir', 'watch');
}

async function siegeBattle(seed, version) {
  const { createSiegeBattle } = await import('../src/systems/expedition/siege');
  return createSiegeBattle({ seed, version });
}

/** The boons that a skirmish of a version draws from. */
async function skirmishBoons(version) {
  const { boonsThatCouldAct } = await import('../src/systems/tactics/boons/offers');
  const battle = await siegeBattle('ash', 2);
  return boonsThatCouldAct({ ...battle, endlessSeed: 'ash', version, boons: null });
}

test.each([
  ['ash', 'small', '46be82b23bb0'],
  ['birch', 'medium', '42a90fd8d873'],
  ['cedar', 'large', '5bdc68b9d15d'],
])('the skirmish %s, %s, is the same island', async (seed, size, digest) => {
  expect(await digestOfIslandAt(`?mode=tactics&v=2&seed=${seed}&size=${size}`)).toBe(digest);
});

function testVentures() {
  test.each([
    ['daily-2027-01-01', 'aa8b77564822'],
    ['daily-2027-06-15', '1c4335fda804'],
  ])('the siege %s has the same island, party, raids and offers', async (seed, digest) => {
    const { board, heroes, buildable, waves, boons } = await siegeBattle(seed, 2);
    const land = board.cells.map(({ ground, level }) => [ground, level]);
    expect(digestOf([land, heroes.map(({ kind }) => kind), buildable, waves, boons.deck])).toBe(
      digest,
    );
  });

  test.each([
    ['ash', 'watch', '501262cae7f6'],
    ['birch', 'firebrands', '43e7a6fba1d2'],
  ])(
    'the expedition %s with %s has the same islands, prizes and boons',
    async (seed, company, digest) => {
      const { setOut } = await import('../src/systems/expedition/advance');
      const { destinationsOf } = await import('../src/systems/expedition/destinations');
      const { landfallOf } = await import('../src/systems/expedition/landfall');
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
    },
  );
}

describe('today', testVentures);

test('each company sets out as it did, and finds the same prizes on every leg', async () => {
  const { COMPANY_IDS } = await import('../src/systems/expedition/companies');
  const { chooseIsland, setOut } = await import('../src/systems/expedition/advance');
  const journeys = COMPANY_IDS.map((company) => {
    const expedition = setOut({ seed: 'cedar', version: 2, company, rank: 0 });
    for (const choice of [0, 1])
      chooseIsland(Object.assign(expedition, { stage: 'crossroads' }), choice);
    return expedition;
  });
  expect(journeys.map(({ legs }) => legs.length)).toEqual([3, 3, 3, 3, 3, 3]);
  expect(digestOf(journeys)).toBe('ac3c42852fc1');
});

describe('with a hero, a building, a boon, a landform and a company added', () => {
  beforeAll(addNextContent);
  afterAll(() => vi.resetModules());

  testVentures();

  test('only a skirmish of the next version can offer the boon', async () => {
    expect(await skirmishBoons(2)).not.toContain('luck');
    expect(await skirmishBoons(NEXT)).toContain('luck');
  });

  test('the next version’s sieges deal them all', async () => {
    const { siegeOf } = await import('../src/systems/expedition/siege');
    const dealt = Array.from({ length: 20 }, (_, index) => {
      const { company, destination, mission, preparation } = siegeOf({
        seed: String(index),
        version: NEXT,
      });
      const heroes = mission.heroes.map(({ kind }) => kind);
      return [company, destination.landform, heroes, mission.buildable, preparation.venture.pool];
    });
    expect([...new Set(dealt.flat(2))]).toEqual(
      expect.arrayContaining(['bard', 'mortar', 'luck', 'atoll', 'choir']),
    );
  });
});
