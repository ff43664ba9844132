import type { Page } from '@playwright/test';
import { layoutFaults, NO_INSETS, type Insets } from './layoutFaults';

const NOTCH_UPRIGHT = { ...NO_INSETS, top: 47, bottom: 34 };
const NOTCH_SIDEWAYS = { ...NO_INSETS, left: 47, right: 47, bottom: 21 };

const SHAPES: readonly (readonly [width: number, height: number, insets: Insets])[] = [
  [360, 640, NO_INSETS],
  [640, 360, NO_INSETS],
  [390, 844, NOTCH_UPRIGHT],
  [844, 390, NOTCH_SIDEWAYS],
  [820, 1180, { ...NO_INSETS, top: 24, bottom: 20 }],
  [1920, 1080, NO_INSETS],
];

export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  // One frame for the game to learn its size, and one for what follows the board to catch up.
  for (let frame = 0; frame < 2; frame++)
    await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Takes what is on the screen through every shape of screen, as rotations do, and lists its faults. */
export async function faultsInEveryShape(page: Page): Promise<string[]> {
  const original = page.viewportSize();
  const devtools = await page.context().newCDPSession(page);
  const faults: string[] = [];
  for (const [width, height, insets] of SHAPES) {
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await resize(page, { width, height });
    const found = await layoutFaults(page, insets);
    faults.push(...found.map((fault) => `${width}×${height}: ${fault}`));
  }
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: NO_INSETS });
  if (original) await page.setViewportSize(original);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return faults;
}
