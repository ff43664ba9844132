import { Monkey } from '../../tools/monkey/Monkey';
import { expect, SCREENS, test } from './support/game';

test.use({ ...SCREENS.smallUpright, deviceScaleFactor: 1, acceptDownloads: false });

test('a monkey breaks nothing in either mode or the menus', async ({ game }) => {
  const monkey = new Monkey(game, 'short');
  await monkey.moveIn();
  for (let stay = 0; stay < 3; stay++) await monkey.stay(60);
  expect(Object.keys(monkey.counts)).toEqual(
    expect.arrayContaining(['in tactics', 'in runner', 'in campaign', 'lostContext']),
  );
});
