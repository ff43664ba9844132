import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { serveSite } from '../../tools/drive/serveSite';
import { expect, SCREENS, test } from './support/game';

const SAVE = readFileSync('test/fixtures/save-2.json', 'utf8');
const MAY_CLEAR = /may clear your progress/;

test.use({ viewport: SCREENS.smallSideways.viewport });

test('a browser that promises to keep the save brings no warning', async ({ game, page }) => {
  await game.openWithSave(SAVE);
  await game.press('Settings');
  await game.press('Save');
  await expect(page.getByText('saved on this device only')).toBeVisible();
  await expect(page.getByText(MAY_CLEAR)).toBeHidden();
});

test.describe('where the browser makes no promise', () => {
  test.use({ keepsStorage: false });

  test('the player is told once, when there is progress to lose and no game to interrupt', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => !(window.wasAsked = true);
    });
    await game.open();
    expect(await page.evaluate(() => window.wasAsked)).toBe(undefined);
    await game.openWithSave(SAVE, 'mode=runner&seed=a');
    await game.press('Pause');
    await expect(page.getByText(MAY_CLEAR)).toBeHidden();
    await game.press('Title screen');
    await expect(page.getByText(MAY_CLEAR)).toBeVisible();
    const [file] = await Promise.all([page.waitForEvent('download'), game.press('Export')]);
    expect(file.suggestedFilename()).toMatch(/^duskward-save-/);
    await game.press('OK');

    await game.open();
    await game.press('Settings');
    await game.press('Save');
    await expect(page.getByText('this browser may clear it')).toBeVisible();
    await expect(page.getByText(MAY_CLEAR)).toBeHidden();
  });

  test('in the frame that the docs give, a result offers Export and the game’s own tab', async ({
    page,
    site,
    context,
  }, info) => {
    const [iframe] = /<iframe.*<\/iframe>/s.exec(readFileSync('docs/deploy.md', 'utf8'));
    mkdirSync(info.outputDir, { recursive: true });
    const source = `src="${site.url}?mode=runner&seed=framed&probe" style="width: 95vw; height: 95vh"`;
    writeFileSync(info.outputPath('index.html'), iframe.replace(/src=".*?"/, source));
    const portal = await serveSite(info.outputDir, '/');
    await page.addInitScript((save) => localStorage.setItem('duskward.save', save), SAVE);
    // Another port is another origin. On another site, this private window would give it no storage at all.
    await page.goto(portal.url);
    const [, frame] = page.frames();
    await frame.waitForFunction(() => window.duskward);
    expect(
      await frame.evaluate(() => document.featurePolicy.allowsFeature('clipboard-write')),
    ).toBe(true);

    await frame.evaluate(() => window.duskward.step(3000));
    await expect(frame.getByText('Inside another site')).toBeVisible();
    const press = (name) => frame.getByRole('button', { name, exact: true }).click();
    await Promise.all([page.waitForEvent('download'), press('Export')]);
    const [tab] = await Promise.all([context.waitForEvent('page'), press('Open own tab')]);
    await expect(tab).toHaveURL(site.url);
    portal.close();
  });
});
