import type { Locator } from '@playwright/test';
import type { Point } from '../../src/systems/core/point';
import type { GamePage } from './GamePage';

/** Plays the first mission in real time, knowing only what the lesson's pointer shows. */
export class Pupil {
  readonly words: Locator;

  constructor(private readonly game: GamePage) {
    this.words = game.page.locator('.tutor:not(.tip) p');
  }

  /** Without the probe, under which there is no lesson. */
  async begin(): Promise<void> {
    await this.game.page.goto(`${this.game.siteUrl}?mode=tactics`);
    await this.words.waitFor();
  }

  /** Where the fingertip is, once it has come to rest. */
  target(): Promise<Point> {
    return this.game.page.locator('.tutor').evaluate(async (tip) => {
      for (let last = tip.getBoundingClientRect(); ;) {
        await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 150));
        const now = tip.getBoundingClientRect();
        if (Math.hypot(now.x - last.x, now.y - last.y) < 1) return { x: now.x, y: now.y };
        last = now;
      }
    });
  }

  async obey(): Promise<void> {
    const { page, fingers } = this.game;
    const at = await this.target();
    if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await fingers.tap(at);
    else await page.mouse.click(at.x, at.y);
  }
}
