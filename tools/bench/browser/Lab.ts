import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { build, type Plugin, type Rolldown } from 'vite';
import { sumOf } from '../../../src/systems/core/lists';
import { GamePage } from '../../drive/GamePage';
import { serveSite, type Site } from '../../drive/serveSite';
import { launchChromium } from '../../setup/chromium';

export async function bundle(name: string): Promise<string> {
  const [built] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      write: false,
      lib: { entry: `tools/bench/browser/page/${name}.ts`, name, formats: ['iife'] },
    },
  })) as Rolldown.RolldownOutput[];
  return built?.output[0].code ?? '';
}

/** The built site and one browser, whose every page has the instruments in it. */
export class Lab {
  private constructor(
    readonly browser: Browser,
    private readonly site: Site,
    private readonly instruments: string,
  ) {}

  /** `plugins` may alter the build. */
  static async use<Result>(
    work: (lab: Lab) => Promise<Result>,
    plugins: Plugin[] = [],
  ): Promise<Result> {
    const folder = mkdtempSync(join(tmpdir(), 'duskward-'));
    await build({
      mode: 'bench',
      plugins,
      logLevel: 'error',
      build: { outDir: folder, emptyOutDir: true },
    });
    const instruments = await bundle('instruments');
    const site = await serveSite(folder);
    const browser = await launchChromium();
    try {
      return await work(new Lab(browser, site, instruments));
    } finally {
      await browser.close();
      site.close();
      rmSync(folder, { recursive: true });
    }
  }

  async newGame(screen: BrowserContextOptions): Promise<GamePage> {
    return new GamePage(await this.newPage(screen), this.site.url);
  }

  async newBareScene(screen: BrowserContextOptions): Promise<Page> {
    const page = await this.newPage(screen);
    await page.goto('about:blank');
    await page.addStyleTag({ content: 'body { margin: 0; overflow: hidden }' });
    await page.addScriptTag({ content: await bundle('bareScene') });
    await page.waitForFunction(() => window.stepBareScene !== undefined);
    return page;
  }

  /** The CPU time so far of all the browser's processes, the software renderer's among them. */
  async cpuMs(): Promise<number> {
    const session = await this.browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    return sumOf(processInfo, ({ cpuTime }) => cpuTime * 1000);
  }

  private async newPage(screen: BrowserContextOptions): Promise<Page> {
    const page = await this.browser.newPage(screen);
    page.setDefaultTimeout(120_000);
    await page.addInitScript({ content: this.instruments });
    return page;
  }
}

/** A benchmark of a page that has gone wrong would measure the wrong thing. */
export function insist(game: GamePage, isSo: boolean, what: string): void {
  if (game.problems.length > 0) throw new Error(game.problems.join('\n'));
  if (!isSo) throw new Error(`Expected ${what}.`);
}
