// npm run clips: the README's two animations, played by the bots in the built game.
import { mkdir, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { build } from 'vite';
import { RESUME_QUERY, saveWith } from '../bench/browser/islands';
import { GamePage, withoutSound } from '../drive/GamePage';
import { serveSite } from '../drive/serveSite';
import { launchChromium } from '../setup/chromium';
import { turnWithLongestChain } from './longestChain';

const SITE_FOLDER = 'out/site';
const FOLDER = 'docs/images';
const VIEWPORT = { width: 844, height: 474 };
const WIDTH = 480;
const FRAME_MS = 83;
const MOST_BYTES = 2_000_000;

type Film = (frames: number, ticksAFrame: number) => Promise<void>;

const SCRIPTS: Record<string, (game: GamePage, film: Film) => Promise<void>> = {
  async fork(game, film) {
    await game.open('mode=expedition&seed=readme&autopilot');
    while (!(await game.page.locator('.fork-card').isVisible())) await game.step(30);
    await film(84, 5);
  },
  async night(game, film) {
    const { mission, battle } = turnWithLongestChain({ seed: '9', company: 'firebrands' });
    await game.openWithSave(saveWith(mission, battle), `${RESUME_QUERY}&autopilot`);
    await game.step(190);
    await film(96, 5);
  },
};

/** Runs in the page. A screenshot takes far longer than a frame lasts, so long timers go by the film's clock. */
function timeByFrames(frameMs: number): void {
  const setTimeout = window.setTimeout.bind(window);
  const clearTimeout = window.clearTimeout.bind(window);
  const waiting = new Map<number, { due: number; run: () => void }>();
  let now = 0;
  Object.assign(window, {
    setTimeout(run: () => void, ms = 0): number {
      if (ms < 1000) return setTimeout(run, ms);
      const id = setTimeout(() => undefined);
      waiting.set(id, { due: now + ms, run });
      return id;
    },
    clearTimeout: (id: number) => waiting.delete(id) || clearTimeout(id),
  });
  addEventListener('filmed', () => {
    now += frameMs;
    for (const [id, { due, run }] of waiting) if (due <= now && waiting.delete(id)) run();
  });
}

await build({ mode: 'draft', logLevel: 'warn', build: { outDir: SITE_FOLDER } });
await mkdir(FOLDER, { recursive: true });
const site = await serveSite(SITE_FOLDER);
const browser = await launchChromium();
try {
  for (const [name, script] of Object.entries(SCRIPTS)) {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.addInitScript(withoutSound);
    await page.addInitScript(timeByFrames, FRAME_MS);
    const game = new GamePage(page, site.url);
    const pictures: Buffer[] = [];
    await script(game, async (frames, ticksAFrame) => {
      for (let frame = 0; frame < frames; frame++) {
        await game.step(ticksAFrame);
        await page.evaluate(() => dispatchEvent(new Event('filmed')));
        const shot = await page.screenshot({ type: 'jpeg', quality: 95, animations: 'disabled' });
        pictures.push(await sharp(shot).resize(WIDTH).png().toBuffer());
      }
    });
    await page.close();
    const clip = await sharp(pictures, { join: { animated: true } })
      .webp({ quality: 58, loop: 0, delay: pictures.map(() => FRAME_MS) })
      .toBuffer();
    if (clip.length > MOST_BYTES) throw new Error(`The ${name} clip is over 2 MB: ${clip.length}.`);
    await writeFile(`${FOLDER}/${name}.webp`, clip);
    console.log(`${FOLDER}/${name}.webp, ${Math.round(clip.length / 1000)} kB`);
  }
} finally {
  await browser.close();
  site.close();
}
