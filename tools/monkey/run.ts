// npm run monkey -- [--events N] [--seed TEXT] [--blind]
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { GamePage, withoutPixels } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { serveSite } from '../drive/serveSite';
import { launchChromium } from '../setup/chromium';
import { Monkey } from './Monkey';

const SITE_FOLDER = 'out/monkey';
const EVENTS_A_STAY = 600;

const { values } = parseArgs({
  options: {
    events: { type: 'string', default: '50000' },
    seed: { type: 'string', default: '1' },
    blind: { type: 'boolean' },
  },
});
if (!/^[1-9]\d*$/.test(values.events)) {
  console.error(`--events takes a whole number above 0, not "${values.events}".`);
  process.exit(1);
}
const events = Number(values.events);

await build({ mode: 'draft', logLevel: 'warn', build: { outDir: SITE_FOLDER } });
const site = await serveSite(SITE_FOLDER);
const browser = await launchChromium();
const context = await browser.newContext({
  ...SCREENS.smallUpright,
  deviceScaleFactor: 1,
  serviceWorkers: 'block',
  acceptDownloads: false,
});
if (values.blind) await context.addInitScript(withoutPixels);
const page = await context.newPage();
const monkey = new Monkey(new GamePage(page, site.url), values.seed);
try {
  await monkey.moveIn();
  while (monkey.events < events) {
    await monkey.stay(Math.min(EVENTS_A_STAY, events - monkey.events));
    console.log(`${monkey.events} events`);
  }
  console.table(monkey.counts);
} catch (error) {
  await page.screenshot({ path: 'out/monkey.png' });
  console.error(error instanceof Error ? error.message : error, '\nSee out/monkey.png.');
  process.exitCode = 1;
} finally {
  await browser.close();
  site.close();
}
