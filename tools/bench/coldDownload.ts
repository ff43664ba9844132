import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { transferSize } from '../build/downloadBudgets';
import { GamePage } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { serveSite } from '../drive/serveSite';

type Way = (game: GamePage) => Promise<void>;

function fromTitle(card: RegExp, firstButton: string): Way {
  return async (game) => {
    await game.open();
    await game.press(card);
    await game.button(firstButton).waitFor();
  };
}

/** From an empty browser to the first frame of play. */
export const WAYS_IN = {
  'first run': fromTitle(/^Run the road/, 'Pause'),
  'first mission': (game) => game.open('mode=tactics'),
  'first mission, by the title': fromTitle(/^Hold the fort/, 'Build'),
} satisfies Record<string, Way>;

/** The size in transfer of each file that a browser with an empty cache asks a built site for. */
export async function coldDownload(
  browser: Browser,
  folder: string,
  way: Way,
): Promise<Map<string, number>> {
  const site = await serveSite(folder);
  const page = await browser.newPage({ ...SCREENS.smallSideways, serviceWorkers: 'block' });
  try {
    await way(new GamePage(page, site.url));
    // Fonts and icons may come a moment after play does, and count all the same.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    });
    // Before the page closes, which pauses play and so opens a dialog.
    const files = site.requests.map((path) => path.replace(/^\/|\?.*/g, '') || 'index.html');
    return new Map(
      files.map((file) => [file, transferSize(file, readFileSync(`${folder}/${file}`))]),
    );
  } finally {
    await page.close();
    site.close();
  }
}
