import { setTimeout as delay } from 'node:timers/promises';
import { itemAt } from '../../src/systems/core/lists';
import type { Point } from '../../src/systems/core/point';
import {
  nextFraction,
  nextInteger,
  pickOne,
  type RandomStream,
} from '../../src/systems/core/random';
import { GamePage } from '../drive/GamePage';
import { Pad, PAD_BUTTONS } from '../drive/Pad';

/** What the monkey knows of the screen when it acts. */
export interface Perch {
  readonly game: GamePage;
  readonly random: RandomStream;
  readonly buttons: readonly Point[];
}

const KEYS = [
  ...['Left', 'Right', 'Up', 'Down'].map((way) => `Arrow${way}`),
  ...Array.from('WASDQEJKLFGCRBZPTOIN', (letter) => `Key${letter}`),
  ...['Digit1', 'Digit2', 'Digit3', 'Space', 'Space', 'Enter', 'Enter', 'Enter', 'Escape', 'Tab'],
];

/** Small, as every pixel is drawn in software, and down to a size that is barely there. */
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 480 },
  { width: 500, height: 500 },
  { width: 700, height: 240 },
];

function anywhere({ game, random }: Perch): Point {
  const { width, height } = game.page.viewportSize() ?? itemAt(SIZES, 0);
  return { x: nextFraction(random) * width, y: nextFraction(random) * height };
}

function onAButton(perch: Perch): Point {
  return pickOne(perch.random, [...perch.buttons, anywhere(perch)]);
}

/** A page has loaded once it has something to press. */
export async function landOn({ page }: GamePage, url?: string): Promise<void> {
  await (url ? page.goto(url) : page.reload());
  await page.getByRole('button').first().waitFor();
}

/** One thumb rests somewhere while the other presses, and they leave together. */
async function secondFinger(perch: Perch): Promise<void> {
  const { fingers } = perch.game;
  const resting = anywhere(perch);
  await fingers.down(resting);
  await fingers.down(resting, onAButton(perch));
  await fingers.up();
}

/** Opens the same address again, and plays a little in each tab by turns. */
async function secondTab(perch: Perch): Promise<void> {
  const { game } = perch;
  const other = new GamePage(await game.page.context().newPage(), game.siteUrl);
  await other.page.setViewportSize(game.page.viewportSize() ?? itemAt(SIZES, 0));
  other.page.on('filechooser', () => undefined);
  await landOn(other, game.page.url());
  for (const tab of [other, game, other, game, other]) {
    await tab.fingers.tap(onAButton(perch));
    await tab.page.keyboard.press(pickOne(perch.random, KEYS));
    await tab.page.evaluate(() => window.duskward?.step(60));
  }
  game.problems.push(...other.problems);
  await other.page.close();
}

async function pressPad({ game, random }: Perch): Promise<void> {
  const pad = new Pad(game.page);
  await pad.plug();
  await pad.press(pickOne(random, PAD_BUTTONS));
}

async function hideAndShow({ game }: Perch): Promise<void> {
  await game.page.evaluate(() => {
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
    }
  });
}

async function loseContext({ game }: Perch): Promise<void> {
  await game.page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>('#stage canvas');
    const switchboard = canvas?.getContext('webgl')?.getExtension('WEBGL_lose_context');
    if (!canvas || !switchboard) return;
    const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', done));
    const back = new Promise((done) => canvas.addEventListener('webglcontextrestored', done));
    switchboard.loseContext();
    await lost;
    await new Promise((later) => setTimeout(later));
    window.duskward?.step(2);
    switchboard.restoreContext();
    await back;
  });
  // No tick is played until the art has been painted again.
  await game.page.getByText('took the graphics away').waitFor({ state: 'detached' });
}

/** Each with its share of 10,000 events. A whole gesture is one event. */
const ANTICS = {
  key: [5400, ({ game, random }) => game.page.keyboard.press(pickOne(random, KEYS))],
  button: [1300, (perch) => perch.game.fingers.tap(onAButton(perch))],
  tap: [1600, (perch) => perch.game.fingers.tap(anywhere(perch))],
  doubleTap: [400, (perch) => perch.game.fingers.doubleTap(onAButton(perch))],
  secondFinger: [250, secondFinger],
  gamepad: [250, pressPad],
  drag: [350, (perch) => perch.game.fingers.drag(anywhere(perch), anywhere(perch))],
  pinch: [
    100,
    (perch) => {
      const gap = (): number => nextInteger(perch.random, 20, 200);
      return perch.game.fingers.pinch(anywhere(perch), gap(), gap());
    },
  ],
  cancelledTouch: [
    100,
    async (perch) => {
      await perch.game.fingers.down(anywhere(perch));
      await perch.game.fingers.cancel();
    },
  ],
  hiddenTab: [200, hideAndShow],
  resize: [30, ({ game, random }) => game.page.setViewportSize(pickOne(random, SIZES))],
  reload: [10, ({ game }) => landOn(game)],
  secondTab: [5, secondTab],
  lostContext: [5, loseContext],
} as const satisfies Record<string, readonly [number, (perch: Perch) => Promise<void>]>;

/** A page that takes this long over one event has hung, however busy the machine. */
const PATIENCE_MS = 120_000;

const DECK = Object.entries(ANTICS).flatMap(([name, [share, act]]) =>
  Array.from({ length: share }, () => ({ name, act })),
);

/** Does something at random, or the thing named, and says what it was. */
export async function doAntic(perch: Perch, named?: string): Promise<string> {
  const { name, act } = DECK.find((card) => card.name === named) ?? pickOne(perch.random, DECK);
  const done = new AbortController();
  const hung = delay(PATIENCE_MS, undefined, { signal: done.signal }).then(() => {
    throw new Error(`The page never answered the antic "${name}", at ${perch.game.page.url()}`);
  });
  try {
    await Promise.race([act(perch), hung]);
  } finally {
    done.abort();
  }
  return name;
}

export const ANTIC_NAMES = Object.keys(ANTICS);
