import { Island } from '../../tools/drive/Island';
import { SCREENS } from '../../tools/drive/screens';
import { botsSiegeQuery } from '../../tools/drive/ventureSaves';
import { expect, test } from './support/game';

test.use({
  ...SCREENS.upright,
  deviceScaleFactor: 0.5,
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('today’s siege is stamped once, and its link shows a second browser the checked score', async ({
  game,
  page,
  browser,
}) => {
  await game.open();
  await game.press('More');
  await game.press(/^Daily siege/);
  await game.button('Build').waitFor();
  await new Island(game).giveUp();
  const score = await page.locator('.run-total').textContent();
  await expect(page.getByText(/^Practice/)).toBeHidden();
  await game.press('Share');
  await page.getByLabel('Your name, if you like').fill('<b>Ann</b>');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Save picture')]);
  expect(download.suggestedFilename()).toMatch(/\.(png|jpg)$/);
  await game.press('Send');
  const sent = await page.evaluate(() => navigator.clipboard.readText());
  expect(sent).toMatch(/^Duskward: Siege of /);

  const friend = await browser.newPage();
  await friend.goto(sent.match(/http\S+/)[0]);
  await expect(friend.getByText('Checked by replay.')).toBeVisible();
  await expect(friend.getByRole('dialog')).toContainText(`<b>Ann</b> scored${score}`);
  await friend.close();

  await game.press('Close');
  await game.press('Practise');
  await game.button('Build').waitFor();
  await new Island(game).giveUp();
  await expect(page.getByText(/^Practice/)).toBeVisible();
});

test('a forged score is called wrong, and the film plays out to the true one', async ({
  game,
  page,
}) => {
  let score;
  const query = botsSiegeQuery(
    'film',
    (record) => ((score = record.points), { ...record, points: 987_654 }),
  );
  await page.goto(`${game.siteUrl}?${query}&probe`);
  await expect(page.getByText(/claims 987,654, which is wrong/)).toBeVisible();
  await game.press('Watch');
  await game.ready();

  await game.press('Pause');
  const paused = await game.snapshot();
  await game.step(60);
  expect(await game.snapshot()).toEqual(paused);
  for (const night of [1, 2, 3]) {
    await game.press('Next night');
    await expect
      .poll(async () => (await game.step(60), game.snapshot()), { intervals: [0] })
      .toMatchObject({ phase: 'night', day: night });
  }
  await game.press(/^Speed/);
  while (!(await game.button('Watch again').isVisible())) await game.step(600);
  await expect(page.locator('.run-total')).toHaveText(score.toLocaleString('en'));
});
