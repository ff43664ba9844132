import { layoutFaults } from '../../tools/drive/layoutFaults';
import { Pupil } from '../../tools/drive/Pupil';
import { expect, SCREENS, test } from './support/game';

test.use({ ...SCREENS.smallUpright, deviceScaleFactor: 1 });

test('tapping where the hand points sends the knight and places a tower', async ({ game }) => {
  const pupil = new Pupil(game);
  await pupil.begin();
  for (const words of [/^Tap here to send/, /archer tower$/, /red route$/, /to build it$/]) {
    // A ghost that appears on the site itself need not be moved there.
    if (/route/.test(words.source)) {
      await expect(pupil.words).toHaveText(/red route$|to build it$/);
      if (!words.test(await pupil.words.innerText())) continue;
    }
    await expect(pupil.words).toHaveText(words);
    await expect(pupil.words).toBeInViewport({ ratio: 1 });
    await pupil.obey();
  }
  await expect(pupil.words).toHaveText('Your workers will build it');
  await expect(pupil.words).toHaveText(/call the night$/, { timeout: 60_000 });
  await pupil.target();
  expect(await layoutFaults(game.page)).toEqual([]);
  await game.press('Hide these tips');
  await expect(pupil.words).toBeHidden();
});
