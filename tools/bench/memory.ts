import { parseArgs } from 'node:util';
import type { RunnerSnapshot } from '../../src/app/runner/snapshot';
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

function measure(): Promise<Report> {
  parseArgs({ options: { json: { type: 'boolean' } } });
  return Lab.use(async (lab) => {
    const hour = await anHourOfRunning(lab);
    const switches = await aHundredSwitches(lab);
    const rows = {
      'run, warmed up': hour.growth[0],
      'run, an hour on': hour.growth[1],
      'modes, warmed up': switches[0],
      [`modes, ${SWITCHES} switches on`]: switches[1],
    };
    const verdicts = [
      ...judge('an hour’s run', hour.growth),
      atMost('an hour’s run: textures', hour.textureBytes / 1e6, 120, ' MB'),
      ...judge(`${SWITCHES} switches`, switches),
    ];
    return { rows, verdicts, json: rows };
  });
}

await runCommand('npm run bench:memory -- [--json]', measure);
