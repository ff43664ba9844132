// Adds a piece of each sort of content for the next version, and shows that no released seed moves.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { addFirst } from './addFirst';
import EXPECTED from './fixtures/a14e82f/expected.json';
import OLDEST_LINKS from './fixtures/challenges.json';

let next;

// The tables are fresh copies, changed before anything that reads them is loaded.
beforeAll(async () => {
  vi.resetModules();
  next = (await import('../src/systems/catalog/version')).CONTENT_VERSION + 1;
  const dealtNext = { since: next };

  const { REGION_VERSIONS, REGIONS } = await import('../src/systems/catalog/regions');
  addFirst(REGION_VERSIONS, 'swamp', dealtNext);
  REGIONS.unshift('swamp');

  const { HAZARDS, HAZARD_KINDS } = await import('../src/systems/runner/content/hazards');
  // It takes a letter that old patterns use, in every region.
  addFirst(HAZARDS, 'bog', { ...HAZARDS.stakes, region: undefined, ...dealtNext });
  HAZARD_KINDS.unshift('bog');

  const { SHAPES } = await import('../src/systems/runner/content/shapes');
  addFirst(SHAPES, 'hairpin', { beats: 28, ...dealtNext });
  addFirst(SHAPES, 'ford', { ...SHAPES.collapsingBridge, region: 'swamp', ...dealtNext });

  const { POWER_UPS } = await import('../src/systems/runner/content/powerUps');
  addFirst(POWER_UPS, 'boots', { seconds: 5, copies: 3, ...dealtNext });

  const { ROAD_UPGRADES, ROAD_UPGRADE_KINDS } = await import('../src/systems/runner/content/kit');
  addFirst(ROAD_UPGRADES, 'luck', {});
  ROAD_UPGRADE_KINDS.unshift('luck');

  const { ENEMIES } = await import('../src/systems/tactics/content/enemies');
  addFirst(ENEMIES, 'crow', {
    ...ENEMIES.sprinter,
    dealt: { strength: 3, fromNight: 1, ...dealtNext },
  });
  (await import('../src/systems/catalog/enemies')).ENEMY_KINDS.unshift('crow');

  const { pattern } = await import('../src/systems/runner/elements/pattern');
  const { ROAD_PATTERNS } = await import('../src/systems/runner/content/patterns');
  for (const patterns of Object.values(ROAD_PATTERNS))
    patterns.unshift(pattern('puddle', '.\n^\n.', next));
});
afterAll(() => vi.resetModules());

const LINKS = [
  ...EXPECTED.links.map(({ query, points }) => ({
    ...Object.fromEntries(new URLSearchParams(query)),
    points,
  })),
  ...OLDEST_LINKS,
];

test.each(LINKS)('the run on $seed still scores $points', async ({ seed, challenge, points }) => {
  const { readChallenge } = await import('../src/systems/runner/sharing/challenge');
  const { createGhost, stepGhost } = await import('../src/systems/runner/sharing/ghost');
  const ghost = createGhost(readChallenge(seed, challenge));
  while (!ghost.run.ending) stepGhost(ghost);
  expect(Math.floor(ghost.run.score.points)).toBe(points);
});

test.each(EXPECTED.islands)('$query is still $name', async ({ query, digest }) => {
  const { digestOfIslandAt } = await import('./islandDigest');
  expect(await digestOfIslandAt(query)).toBe(digest);
});

test('the next version does deal all that was added', async () => {
  const { createTrack } = await import('../src/systems/runner/track/trackGenerator');
  const { specOf } = await import('../src/systems/maps/island/islandSpec');
  const { dealWave } = await import('../src/systems/tactics/dealing/dealWave');
  const dealt = Array.from({ length: 40 }, (_, index) => {
    const seed = String(index);
    const { current, next: second, elements } = createTrack(seed, null, next);
    const things = [current, second].flatMap(({ hazards, pickups }) => [...hazards, ...pickups]);
    return [
      specOf(seed, next).region,
      current.shape,
      ...elements.recent,
      ...[...things, ...dealWave(seed, next, 2, 2)].map(({ kind }) => kind),
    ];
  });
  expect([...new Set(dealt.flat())]).toEqual(
    expect.arrayContaining(['swamp', 'hairpin', 'puddle', 'bog', 'boots', 'crow']),
  );
});
