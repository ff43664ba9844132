import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { PHONE_ART_BYTES } from '../../src/scenes/drawing/artPlan';
import { bytesOf } from '../../src/scenes/drawing/columnLayout';
import { itemAt } from '../../src/systems/core/lists';
import { createBattle } from '../../src/systems/tactics/createBattle';
import type { GamePage } from '../drive/GamePage';
import { Island } from '../drive/Island';
import { SCREENS } from '../drive/screens';
import { loadMission } from '../sim/tacticsBots';
import { atLeast, atMost, percentile, rounded, runCommand, type Report } from './benchmark';
import { RESUME_QUERY, saveWith } from './browser/islands';
import { bundle, insist, Lab } from './browser/Lab';
import { island } from './browser/scenes';
import { scriptTimes } from './browser/scriptTimes';

type Part = Omit<Report, 'json'>;

const MEGABYTE = 1e6;
const STOCK_ATLAS_SIDE = 2048;
const TURNS = 5;
const FRAMES = { warmUp: 300, timed: 40, filled: 5 };

/**
 * Last Light with one enemy of each kind a night, and a fort that cannot fall. Nobody fights, so
 * every kind survives to come again, which is the most art that the mission can call for.
 */
async function playLastLight(game: GamePage): Promise<void> {
  const mission = await loadMission('last-light');
  const battle = createBattle(mission, 'normal');
  for (const sturdy of [...battle.heroes, ...battle.buildings]) sturdy.health = 9999;
  for (const wave of battle.waves)
    wave.push(...new Map(wave.splice(0).map((arrival) => [arrival.kind, arrival])).values());
  await game.openWithSave(saveWith(mission, battle), RESUME_QUERY);

  const player = new Island(game);
  for (let { phase, day } = await player.awaitTurn(); ; { phase, day } = await player.awaitTurn()) {
    insist(game, phase === 'day' || phase === 'night', 'the fort to stand');
    if (phase === 'night' && day === battle.waves.length) return;
    await (phase === 'day' ? player.callNight() : player.endTurn());
    await game.step(400);
  }
}

async function loseAndRestoreGraphics({ page }: GamePage): Promise<void> {
  const alert = page.getByText('took the graphics away');
  const switchboard = await page.evaluateHandle(() =>
    document.querySelector('canvas')?.getContext('webgl')?.getExtension('WEBGL_lose_context'),
  );
  await switchboard.evaluate((each) => each?.loseContext());
  await alert.waitFor();
  await switchboard.evaluate((each) => each?.restoreContext());
  await alert.waitFor({ state: 'hidden' });
}

const PLAYS: Record<string, (game: GamePage) => Promise<void>> = {
  'Last Light': async (game) => {
    await playLastLight(game);
    await loseAndRestoreGraphics(game);
  },
  'endless skirmish, then the title': async (game) => {
    await game.open('mode=tactics&seed=dusk');
    await game.step(1);
    await game.press('Menu');
    await game.press('Title screen');
    await game.button(/^Run the road/).waitFor();
    await game.ready();
    await game.step(400);
  },
};

async function peakOnAPhone(
  lab: Lab,
  name: string,
  play: (game: GamePage) => Promise<void>,
): Promise<Part> {
  const game = await lab.newGame(SCREENS.upright);
  const { page } = game;
  await page.addInitScript({ content: await bundle('artMeter') });
  // A browser drops the HUD's pictures when it likes, so all that it was shown count.
  const hudPictures = new Map<string, Promise<{ width: number; height: number }>>();

  page.on('response', (response) => {
    if (response.request().resourceType() !== 'image' || !response.url().endsWith('.webp')) return;
    const size = fetch(response.url()).then(async (file) =>
      sharp(await file.arrayBuffer()).metadata(),
    );
    hudPictures.set(response.url(), size);
  });
  await play(game);
  const { peak, decodes } = await page.evaluate(() => window.artMeter);
  insist(game, decodes.worker > 0, 'pages to be decoded in a worker');
  await page.close();

  const hud = bytesOf(await Promise.all(hudPictures.values()));
  const total = peak.textures + peak.decoded + hud;
  const inMegabytes = Object.entries({ ...peak, hud, total }).map(
    ([what, bytes]) => [`${what} MB`, rounded(bytes / MEGABYTE)] as const,
  );
  return {
    rows: { [name]: Object.fromEntries(inMegabytes) },
    verdicts: [
      atMost(
        `${name}: textures and decoded pictures on a phone`,
        total / MEGABYTE,
        PHONE_ART_BYTES / MEGABYTE,
        ' MB',
      ),
    ],
  };
}

/** Has the game keep its art on textures of the size that Phaser's atlases usually are. */
function limitTextures(side: number): void {
  const { prototype } = WebGLRenderingContext;
  const getParameter = Reflect.get(prototype, 'getParameter');
  prototype.getParameter = function (this: WebGLRenderingContext, name): unknown {
    return name === this.MAX_TEXTURE_SIZE ? side : getParameter.call(this, name);
  };
}

/** The same night from one texture, and from many through Phaser's multi-texture batching. */
async function againstStockAtlases(lab: Lab): Promise<Part> {
  const sides = [];
  for (const name of ['one texture', 'stock atlases']) {
    const game = await lab.newGame(SCREENS.desktop);
    if (name === 'stock atlases') await game.page.addInitScript(limitTextures, STOCK_ATLAS_SIDE);
    await island(64, 200, 'night')(game, 1000);
    await game.page.evaluate((frames) => window.instruments.warmUp(frames), FRAMES.warmUp);
    sides.push({ name, game, cpuMs: 0 });
  }
  const play = (
    { page }: GamePage,
    label: string,
    frames: number,
    fills: boolean,
  ): Promise<number> =>
    page.evaluate((order) => window.instruments.play(...order), [frames, label, fills] as const);

  const games = sides.map(({ game }) => game);
  const times = await scriptTimes(lab.browser, async () => {
    for (let turn = 0; turn < TURNS; turn++)
      for (const [index, game] of games.entries())
        await play(game, String(index), FRAMES.timed, false);
  });
  // The first turn compiles the shaders, and does not count.
  for (let turn = 0; turn <= TURNS; turn++) {
    for (const side of sides) {
      const before = await lab.cpuMs();
      await play(side.game, '', FRAMES.filled, true);
      if (turn > 0) side.cpuMs += (await lab.cpuMs()) - before;
    }
  }

  const results = [];
  for (const [index, { name, game, cpuMs }] of sides.entries()) {
    const { page } = game;
    const pixels = await sharp(await page.screenshot({ animations: 'disabled' }))
      .raw()
      .toBuffer();
    const { mostDrawCalls } = await page.evaluate(() => window.instruments.tally);
    const scriptMs = rounded(percentile(times[index] ?? [], 0.5));
    const frameMs = rounded(cpuMs / TURNS / FRAMES.filled);
    results.push({ name, pixels, row: { scriptMs, frameMs, mostDrawCalls } });
    await page.close();
  }
  const [ours, stock] = [itemAt(results, 0), itemAt(results, 1)];
  const changed = ours.pixels.filter((value, at) => Math.abs(value - (stock.pixels[at] ?? 0)) > 24);
  insist(
    itemAt(games, 1),
    changed.length < ours.pixels.length / 1000,
    'the same picture both ways',
  );
  return {
    rows: Object.fromEntries(results.map(({ name, row }) => [name, row])),
    verdicts: [
      atLeast(
        'a frame from stock atlases against one texture',
        stock.row.frameMs / ours.row.frameMs,
        1.15,
        '×',
      ),
    ],
  };
}

function measure(): Promise<Report> {
  const names = ['memory', 'atlases'];
  const { positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no measure called ${unknown}.`);
  const wanted = positionals.length > 0 ? positionals : names;
  return Lab.use(async (lab) => {
    const parts: Part[] = [];
    if (wanted.includes('memory'))
      for (const [name, play] of Object.entries(PLAYS))
        parts.push(await peakOnAPhone(lab, name, play));
    if (wanted.includes('atlases')) parts.push(await againstStockAtlases(lab));
    const rows = Object.fromEntries(parts.flatMap((part) => Object.entries(part.rows)));
    return { rows, verdicts: parts.flatMap(({ verdicts }) => verdicts), json: rows };
  });
}

await runCommand('npm run bench:art -- [memory] [atlases] [--json]', measure);
