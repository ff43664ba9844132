import { test as base, expect } from '@playwright/test';
import { GamePage, withLastingStorage, withoutSound } from '../../../tools/drive/GamePage';
import { serveSite, type Site } from '../../../tools/drive/serveSite';

/** Every test plays the built site from a sub-path, and fails on any error or outside request. */
export const test = base.extend<
  { game: GamePage; hasSound: boolean; keepsStorage: boolean },
  { site: Site }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
    async ({}, use) => {
      const site = await serveSite('dist');
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  // Synthesising takes seconds of every page load, which only some tests need to spend.
  hasSound: [false, { option: true }],
  keepsStorage: [true, { option: true }],
  game: async ({ page, site, hasSound, keepsStorage }, use) => {
    if (keepsStorage) await page.context().addInitScript(withLastingStorage);
    if (!hasSound) await page.context().addInitScript(withoutSound);
    const game = new GamePage(page, site.url);
    await use(game);
    expect(game.problems).toEqual([]);
  },
});

export { SCREENS } from '../../../tools/drive/screens';
export { expect };
