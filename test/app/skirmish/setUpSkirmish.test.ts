import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRoute, writeQuery } from '../../../src/app/route';
import { readSkirmish, setUpSkirmish } from '../../../src/app/skirmish/setUpSkirmish';
import { CHALLENGES, routeOf } from '../../../src/app/skirmish/Skirmish';
import { REGIONS } from '../../../src/systems/catalog/regions';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { specOf } from '../../../src/systems/maps/island/islandSpec';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { createBattle } from '../../../src/systems/tactics/createBattle';

function read(query) {
  const troubles = [];
  return { skirmish: readSkirmish(readRoute(query), (one) => troubles.push(one)), troubles };
}

test('a link opens the skirmish that it was made from, whatever the seed', () => {
  const skirmishes = fc.record({
    seed: fc.string({ unit: 'grapheme', minLength: 1 }),
    size: fc.constantFrom('small', 'medium', 'large'),
    region: fc.constantFrom(...REGIONS),
    challenge: fc.constantFrom(...CHALLENGES),
    version: fc.integer({ min: 1, max: CONTENT_VERSION }),
  });
  fc.assert(
    fc.property(skirmishes, (skirmish) => {
      expect(read(writeQuery(routeOf(skirmish)))).toEqual({ skirmish, troubles: [] });
    }),
  );
});

test('the seed decides what an address leaves out, and what it gets wrong is named', () => {
  const skirmish = { ...specOf('dusk', 1), challenge: 'normal' };
  expect(read('?mode=tactics&seed=dusk')).toEqual({ skirmish, troubles: [] });
  expect(read('?mode=tactics&seed=dusk&size=constructor&region=moon&difficulty=9')).toEqual({
    skirmish,
    troubles: ['unknownSize', 'unknownRegion', 'unknownDifficulty'],
  });
});

test('the best count of nights is kept for each difficulty, and never falls', () => {
  const save = createSave();
  const reachDay = (challenge, day) => {
    const setup = setUpSkirmish({ ...specOf('dusk'), challenge }, save.skirmish);
    setup.record(save, { ...createBattle(setup.mission, setup.difficulty), day }, 0);
    return setup.bestToBeat;
  };
  expect([reachDay('hard', 5), reachDay('hard', 2), reachDay('easy', 8)]).toEqual([0, 4, 0]);
  const { bestNights } = decodeSave(encodeSave(save)).save.skirmish;
  expect(bestNights).toEqual({ easy: 7, normal: 0, hard: 4 });
});

test('peace is the same island with no horde and a full store, and records nothing', () => {
  const [peace, war] = ['peaceful', 'normal'].map((challenge) =>
    setUpSkirmish({ ...specOf('dusk'), challenge }, createSave().skirmish),
  );
  expect(peace.mission.board).toEqual(war.mission.board);
  expect(peace.mission.waves).toEqual([]);
  expect(peace.mission.stock.wood).toBeGreaterThan(10 * war.mission.stock.wood);
  expect(peace.record).toBeUndefined();
});
