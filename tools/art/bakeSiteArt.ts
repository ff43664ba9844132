// npm run art:site: the icons of the installed app, and the picture that a shared link shows.
import { mkdir } from 'node:fs/promises';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { build } from 'vite';
import { PREVIEW } from '../build/linkPreview';
import { GamePage } from '../drive/GamePage';
import { serveSite } from '../drive/serveSite';
import { launchChromium } from '../setup/chromium';
import { imageOf } from './pipeline/images';
import { openStudio } from './pipeline/remoteStudio';

const SITE_FOLDER = 'out/site';

/** A maskable icon may be cut to a circle of 80% of its side, and iOS rounds the corners itself. */
const APP_ICONS = [
  { name: 'app-192', side: 192, fill: 0.84, corner: 22 },
  { name: 'app-512', side: 512, fill: 0.84, corner: 22 },
  { name: 'maskable-512', side: 512, fill: 0.64, corner: 0 },
  { name: 'apple-180', side: 180, fill: 0.8, corner: 0 },
];

function sunset(side: number, corner: number): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 100 100">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#3a2468"/><stop offset="1" stop-color="#e8457c"/></linearGradient>
    <linearGradient id="sun" x2="0" y2="1"><stop stop-color="#ffe27a"/><stop offset="1" stop-color="#ff8a3c"/></linearGradient>
    <rect width="100" height="100" rx="${corner}" fill="url(#sky)"/>
    <circle cx="50" cy="52" r="39" fill="url(#sun)"/>
  </svg>`);
}

async function bakeAppIcons(browser: Browser): Promise<void> {
  const studio = await openStudio(browser);
  await mkdir('public/icons', { recursive: true });
  for (const { name, side, fill, corner } of APP_ICONS) {
    const knight = imageOf(await studio.renderIcon('knight', Math.round(side * fill)));
    await sharp(sunset(side, corner))
      .composite([{ input: await knight.png().toBuffer() }])
      .png({ palette: true })
      .toFile(`public/icons/${name}.png`);
  }
}

async function centreOnFort({ page }: GamePage): Promise<void> {
  await page.mouse.move(400, 250);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(290, 500, { steps: 4 });
  await page.evaluate(() => window.duskward?.step(30));
  await page.mouse.up({ button: 'middle' });
}

/** Both modes in play, side by side, under the logo. */
async function bakePreview(browser: Browser, siteUrl: string): Promise<void> {
  const { file, width, height } = PREVIEW;
  const shoot = async (query: string, ticks: number, across: number, css = ''): Promise<Buffer> => {
    const page = await browser.newPage({ viewport: { width: across, height }, bypassCSP: true });
    const game = new GamePage(page, siteUrl);
    await game.open(query);
    await game.step(ticks);
    if (query.includes('tactics')) await centreOnFort(game);
    await page.addStyleTag({ content: `#interface > * { visibility: hidden } ${css}` });
    const picture = await page.screenshot({ omitBackground: true, animations: 'disabled' });
    await page.close();
    return picture;
  };
  const roadWidth = 480;
  const logoAlone = `html { background: none } #stage { display: none }
    .logo { visibility: visible; font-size: 130px }
    #interface { background: linear-gradient(rgb(58 36 104 / 92%), transparent 48%) }`;
  const road = await shoot('mode=runner&seed=preview&autopilot', 420, roadWidth);
  const fort = await shoot('mode=tactics&autopilot', 3600, width - roadWidth - 6);
  await sharp({ create: { width, height, channels: 3, background: '#2a2140' } })
    .composite([
      { input: road, gravity: 'west' },
      { input: fort, gravity: 'east' },
      { input: await shoot('', 0, width, logoAlone) },
    ])
    .jpeg({ quality: 82, mozjpeg: true })
    .toFile(`public/${file}`);
}

await build({ mode: 'draft', logLevel: 'warn', build: { outDir: SITE_FOLDER } });
const site = await serveSite(SITE_FOLDER);
const browser = await launchChromium();
try {
  await bakeAppIcons(browser);
  await bakePreview(browser, site.url);
} finally {
  await browser.close();
  site.close();
}
