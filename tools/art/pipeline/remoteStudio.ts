import type { Browser } from '@playwright/test';
import { build } from 'vite';
import type { Encoding } from '../kit/definitions';
import type { Raster, RenderedClip, RenderedStill } from '../studio/sprite';
import type { Catalogue } from '../studio/studio';

/** The studio as Node sees it, running in a browser page. */
export interface RemoteStudio {
  readonly catalogue: Catalogue;
  renderClip(atlas: string, clip: string): Promise<RenderedClip>;
  renderIcon(name: string, side: number): Promise<Raster>;
  renderPicture(name: string): Promise<RenderedStill & Encoding>;
}

async function bundleStudio(): Promise<string> {
  const lib = { entry: 'tools/art/studio/main.ts', formats: ['es' as const] };
  const results = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, write: false, minify: false },
  });
  const [result] = [results].flat();
  if (!result || !('output' in result)) throw new Error('Vite did not bundle the studio.');
  return result.output[0].code;
}

export async function openStudio(browser: Browser): Promise<RemoteStudio> {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => {
    if (message.type() === 'error') console.error(message.text());
  });
  await page.addScriptTag({ type: 'module', content: await bundleStudio() });
  await page.waitForFunction(() => 'studio' in window);
  return {
    catalogue: await page.evaluate(() => window.studio.open()),
    renderClip: (...request) => page.evaluate((sent) => window.studio.renderClip(...sent), request),
    renderIcon: (...request) => page.evaluate((sent) => window.studio.renderIcon(...sent), request),
    renderPicture: (name) => page.evaluate((sent) => window.studio.renderPicture(sent), name),
  };
}
