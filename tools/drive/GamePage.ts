import type { Locator, Page } from '@playwright/test';
import { Fingers } from './Fingers';

/** The game in a browser, for tests and screenshots: real input in, the probe out. */
export class GamePage {
  readonly fingers: Fingers;
  /** Console errors, uncaught errors, failed requests and requests that left the site. */
  readonly problems: string[] = [];

  constructor(
    readonly page: Page,
    readonly siteUrl: string,
  ) {
    this.fingers = new Fingers(page);
    page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.problems.push(message.text());
    });
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(siteUrl) && !/^(blob|data):/.test(url)) {
        this.problems.push(`Request outside the site: ${url}`);
      }
    });
  }

  /** Opens an address, such as `mode=runner&seed=a`, with the clock stopped. */
  async open(query = ''): Promise<void> {
    await this.page.goto(`${this.siteUrl}?${query}&probe`);
    await this.ready();
  }

  /** Opens an address on a device that holds this save. */
  async openWithSave(save: string, query = ''): Promise<void> {
    await this.open();
    await this.page.evaluate((text) => localStorage.setItem('duskward.save', text), save);
    await this.open(query);
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => window.duskward !== undefined);
  }

  /** Also waits for the art that the ticks call for, so that no picture has a stand-in by chance. */
  async step(ticks: number): Promise<void> {
    await this.page.evaluate(async (count) => {
      window.duskward?.step(count);
      await window.duskward?.artSettled();
    }, ticks);
  }

  async snapshot<Snapshot>(): Promise<Snapshot> {
    return (await this.page.evaluate(() => window.duskward?.snapshot())) as Snapshot;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses a button with a finger on a touch screen, and with the mouse elsewhere. */
  async press(name: string | RegExp): Promise<void> {
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (touch ? this.button(name).tap() : this.button(name).click());
  }
}

/** For `addInitScript`: makes a browser one with no Web Audio, in which the game is silent. */
export function withoutSound(): void {
  Reflect.deleteProperty(window, 'AudioContext');
}

/** For `addInitScript`: makes a browser one that promises to keep the save, so the game has no warning to give. */
export function withLastingStorage(): void {
  if ('storage' in navigator) navigator.storage.persist = () => Promise.resolve(true);
}

/** For `addInitScript`: all of the game's drawing code runs, but no pixel is filled, which without a GPU is half the work. */
export function withoutPixels(): void {
  Object.assign(WebGLRenderingContext.prototype, { drawElements: Boolean, drawArrays: Boolean });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    'body, dialog, ::backdrop { opacity: 0 !important; will-change: auto !important }',
  );
  document.adoptedStyleSheets.push(sheet);
}
