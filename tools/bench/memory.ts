import { parseArgs } from 'node:util';
import type { RunnerSnapshot } from '../../src/app/runner/snapshot';
import { TEXT } from '../../src/locales/text';
import { ticksIn } from '../../src/systems/core/time';
import type { GamePage } from '../drive/GamePage';
import { SCREENS } from '../drive/screens';
import { atMost, runCommand, type Report, type Verdict } from './benchmark';
import { takeCensus, type Census } from './browser/census';
import { insist, Lab } from './browser/Lab';
import { openRun, skipTo } from './browser/scenes';

/** Long enough to pass through every region. */
const WARM_UP_TICKS = ticksIn(10 * 60);
const HOUR_TICKS = ticksIn(60 * 60);
/** A tune that is fading out has a listener, and fades by the real clock however fast the run is played. */
const FADE_OUT_MS = 4500;
const WARM_UP_SWITCHES = 20;
const SWITCHES = 100;
/** The code that only some islands need is still being compiled during the second. */
const WARM_UP_EXPEDITIONS = 2;
const EXPEDITIONS = 3;
/** Large enough for the runner's finer scenery, which takes the most texture memory. */
const BIG_SCREEN = { viewport: { width: 1600, height: 900 } };

type Growth = readonly [warm: Census, after: Census];

async function settledCensus({ page }: GamePage): Promise<Census> {
  await page.waitForTimeout(FADE_OUT_MS);
  return takeCensus(page);
}

async function anHourOfRunning(lab: Lab): Promise<{ growth: Growth; textureBytes: number }> {
  const game = await lab.newGame(BIG_SCREEN);
  const plainTicks = await openRun(game, WARM_UP_TICKS + HOUR_TICKS + ticksIn(300));
  // A gauge or a banner is a few more nodes, so both counts are made while the HUD shows none.
  const censusFrom = async (tick: number): Promise<{ census: Census; at: number }> => {
    const at = plainTicks.find((plain) => plain >= tick) ?? Infinity;
    insist(game, at < Infinity, 'a moment with a plain HUD');
    await skipTo(game, at);
    insist(game, (await game.snapshot<RunnerSnapshot>()).status === 'running', 'the run to go on');
    await game.page.locator('.goal-toast').waitFor({ state: 'detached' });
    return { census: await settledCensus(game), at };
  };
  const warm = await censusFrom(WARM_UP_TICKS);
  const after = await censusFrom(warm.at + HOUR_TICKS);
  const { mostTextureBytes } = await game.page.evaluate(() => window.instruments.tally);
  await game.page.close();
  return { growth: [warm.census, after.census], textureBytes: mostTextureBytes };
}

/** Clicks in the page itself: Playwright's own locators would keep what they find alive. */
async function click({ page }: GamePage, ...names: string[]): Promise<void> {
  const clicked = await page.waitForFunction((starts) => {
    const button = [...document.querySelectorAll('button')].find((each) =>
      starts.some((start) => (each.ariaLabel ?? each.textContent).startsWith(start)),
    );
    button?.click();
    return button !== undefined;
  }, names);
  await clicked.dispose();
}

async function switchModes(game: GamePage, switches: number): Promise<void> {
  for (let made = 0; made < switches; made++) {
    const menu = made % 2 === 0 ? 'Pause' : 'Menu';
    // A newcomer's title, or a returning player's.
    await click(
      game,
      ...(menu === 'Pause' ? ['Run the road', 'Endless run'] : ['Hold the fort', 'Daily siege']),
    );
    await game.ready();
    await game.step(60);
    await click(game, menu);
    await click(game, 'Title screen');
    if (menu === 'Pause') await click(game, 'Leave');
    await game.ready();
  }
}

async function aHundredSwitches(lab: Lab): Promise<Growth> {
  const game = await lab.newGame(SCREENS.smallSideways);
  await game.open();
  await game.page.keyboard.press('ShiftLeft');
  await switchModes(game, WARM_UP_SWITCHES);
  const warm = await settledCensus(game);
  await switchModes(game, SWITCHES);
  insist(game, true, 'no errors');
  const after = await settledCensus(game);
  await game.page.close();
  return [warm, after];
}

/** Plays on by autopilot until the ending is shown. */
async function playExpeditionOut(game: GamePage): Promise<void> {
  const isOver = await game.page.waitForFunction(
    (another) => {
      window.duskward?.step(300);
      return [...document.querySelectorAll('button')].some(
        ({ textContent }) => textContent === another,
      );
    },
    TEXT.expedition.another,
    { timeout: 900_000 },
  );
  await isOver.dispose();
}

async function threeExpeditions(lab: Lab): Promise<Growth> {
  const game = await lab.newGame({ ...SCREENS.smallSideways, deviceScaleFactor: 1 });
  await game.open('mode=expedition&seed=1&autopilot');
  await game.page.keyboard.press('ShiftLeft');
  await playExpeditionOut(game);
  // Endings differ in size, so both counts are made on the screen that follows one.
  const setOut = async (): Promise<void> => {
    await click(game, TEXT.expedition.setOut);
    await game.ready();
    await playExpeditionOut(game);
    await click(game, TEXT.expedition.another);
  };
  await click(game, TEXT.expedition.another);
  for (let played = 1; played < WARM_UP_EXPEDITIONS; played++) await setOut();
  const warm = await settledCensus(game);
  for (let played = 0; played < EXPEDITIONS; played++) await setOut();
  insist(game, true, 'no errors');
  return [warm, await settledCensus(game)];
}

function judge(name: string, [warm, after]: Growth): Verdict[] {
  return [
    atMost(`${name}: heap growth`, 100 * (after.heapBytes / warm.heapBytes - 1), 10, '%'),
    ...(['listeners', 'objects', 'textures'] as const).map((kind) =>
      atMost(`${name}: more ${kind}`, after[kind] - warm[kind], 0),
    ),
  ];
}

const TRIALS = ['run', 'switches', 'expeditions'];

function measure(): Promise<Report> {
  const { positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !TRIALS.includes(name));
  if (unknown) throw new Error(`There is no trial called "${unknown}".`);
  const wants = (trial: string): boolean => positionals.length === 0 || positionals.includes(trial);
  return Lab.use(async (lab) => {
    const rows: Record<string, Census> = {};
    const verdicts: Verdict[] = [];
    if (wants('run')) {
      const { growth, textureBytes } = await anHourOfRunning(lab);
      [rows['run, warmed up'], rows['run, an hour on']] = growth;
      verdicts.push(
        ...judge('an hour’s run', growth),
        atMost('an hour’s run: textures', textureBytes / 1e6, 120, ' MB'),
      );
    }
    if (wants('switches')) {
      const growth = await aHundredSwitches(lab);
      [rows['modes, warmed up'], rows[`modes, ${SWITCHES} switches on`]] = growth;
      verdicts.push(...judge(`${SWITCHES} switches`, growth));
    }
    if (wants('expeditions')) {
      const growth = await threeExpeditions(lab);
      [rows['expeditions, warmed up'], rows[`${EXPEDITIONS} expeditions on`]] = growth;
      verdicts.push(...judge(`${EXPEDITIONS} expeditions`, growth));
    }
    return { rows, verdicts, json: rows };
  });
}

await runCommand('npm run bench:memory -- [run] [switches] [expeditions] [--json]', measure);
