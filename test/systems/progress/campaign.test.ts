import { expect, test } from 'vitest';
import {
  isOpen,
  nextMission,
  recordMissionWin,
  starsOn,
} from '../../../src/systems/progress/campaign';
import { createSave } from '../../../src/systems/progress/save';
import {
  buyUpgrade,
  chooseRunner,
  FINERY_PRICES,
  gemsInHand,
  lowestPrice,
  recruitAt,
} from '../../../src/systems/progress/shop';

const win = (save, more = {}) =>
  recordMissionWin(save.tactics, {
    map: 'first-light',
    difficulty: 'normal',
    keepPercent: 100,
    heroesFallen: 0,
    gems: 0,
    ...more,
  });

test.each([
  [70, 0, 3],
  [69, 0, 2],
  [70, 1, 2],
  [1, 2, 1],
])('a keep at %i%% with %i heroes fallen earns %i stars', (keepPercent, heroesFallen, stars) => {
  const save = createSave();
  win(save, { keepPercent, heroesFallen });
  expect(starsOn(save.tactics, 'first-light')).toBe(stars);
});

test('each star pays once, at whatever difficulty, and a worse game takes none away', () => {
  const save = createSave();
  const paid = [
    win(save, { keepPercent: 10, gems: 7 }),
    win(save, { difficulty: 'easy' }),
    win(save, { keepPercent: 5, heroesFallen: 1 }),
  ];
  expect(paid).toEqual([407, 200, 200]);
  expect(save.tactics.victories).toMatchObject([
    { difficulty: 'normal', keepPercent: 10, stars: 2 },
    { difficulty: 'easy', keepPercent: 100, stars: 3 },
  ]);
});

test('a win opens the next mission, and no more', () => {
  const save = createSave();
  const open = () =>
    ['first-light', 'three-coves', 'kings-mire'].map((m) => isOpen(save.tactics, m));
  expect(open()).toEqual([true, false, false]);
  win(save);
  expect([open(), nextMission(save.tactics)]).toEqual([[true, true, false], 'three-coves']);
});

test('gems from both modes buy upgrades for both, up to the third level', () => {
  const save = createSave();
  const vigour = { shelf: 'fort', name: 'vigour' };
  save.runner.gems = 249;
  expect([buyUpgrade(save, vigour), gemsInHand(save)]).toEqual(['tooDear', 249]);
  save.tactics.gems = 3000;
  const refusals = [1, 2, 3, 4].map(() => buyUpgrade(save, vigour));
  expect(refusals).toEqual([undefined, undefined, undefined, 'soldOut']);
  buyUpgrade(save, { shelf: 'road', name: 'magnetTime' });
  expect(save.purchases).toMatchObject({ fort: { vigour: 3 }, road: { magnetTime: 1 } });
  expect(gemsInHand(save)).toBe(199);
});

test('a runner is paid for once, or joins for a mission won', () => {
  const save = createSave();
  expect([chooseRunner(save, 'ranger'), save.purchases.runner]).toEqual(['tooDear', 'knight']);
  save.runner.gems = 3000;
  for (const runner of ['warden', 'knight', 'warden']) chooseRunner(save, runner);
  expect([save.purchases.runner, gemsInHand(save)]).toEqual(['warden', 0]);
  const paid = win(save, { map: 'kings-mire' });
  chooseRunner(save, 'ranger');
  expect([save.purchases.runner, gemsInHand(save)]).toEqual(['ranger', paid]);
});

test('the next thing to save for is the cheapest that is left, of any kind', () => {
  const save = createSave();
  expect(lowestPrice(save)).toBe(250);
  for (const shelf of [save.purchases.road, save.purchases.fort])
    for (const upgrade of Object.keys(shelf)) shelf[upgrade] = 3;
  expect(lowestPrice(save)).toBe(FINERY_PRICES.sun);
});

test('a win brings a runner only if that one has yet to join', () => {
  const save = createSave();
  expect(recruitAt(save, 'first-light')).toBeUndefined();
  expect(recruitAt(save, 'kings-mire')).toBe('ranger');
  win(save, { map: 'kings-mire' });
  save.purchases.recruits.push('warden');
  expect([recruitAt(save, 'kings-mire'), recruitAt(save, 'high-crag')]).toEqual([
    undefined,
    undefined,
  ]);
});
