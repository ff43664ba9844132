// npm run clips: the README's two animations, played by the bots in the built game.
import { mkdir, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { build } from 'vite';
import type { TacticsSnapshot } from '../../src/app/tactics/snapshot';
import { GamePage, withoutSound } from '../drive/GamePage';
import { serveSite } from '../drive/serveSite';
import { launchChromium } from '../setup/chromium';

const SITE_FOLDER = 'out/site';
const FOLDER = 'docs/images';
const VIEWPORT = { width: 844, height: 474 };
const WIDTH = 480;
const FRAME_MS = 67;
const MOST_BYTES = 2_000_000;

type Film = (frames: number, ticksAFrame: number) => Promise<void>;

const SCRIPTS: Record<string, (game: GamePage, film: Film) => Promise<void>> = {
  async runner(game, film) {
    await game.open('mode=runner&seed=readme&autopilot');
    await game.step(2700);
    await film(80, 4);
  },
  async tactics(game, film) {
    await game.open('mode=tactics&map=three-coves&autopilot');
    await game.step(600);
    await film(50, 30);
    while ((await game.snapshot<TacticsSnapshot>()).round < 2) await game.step(60);
    await film(80, 6);
  },
};

await build({ mode: 'draft', logLevel: 'warn', build: { outDir: SITE_FOLDER } });
await mkdir(FOLDER, { recursive: true });
const site = await serveSite(SITE_FOLDER);
const browser = await launchChromium();
try {
  for (const [name, script] of Object.entries(SCRIPTS)) {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.addInitScript(withoutSound);
    const game = new GamePage(page, site.url);
    const pictures: Buffer[] = [];
    await script(game, async (frames, ticksAFrame) => {
      for (let frame = 0; frame < frames; frame++) {
        await game.step(ticksAFrame);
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
