import { Island } from '../drive/Island';
import { Pad } from '../drive/Pad';
import type { Tour } from './tour';

/** What the gamepad and the keys see: focus, badges, the cell cursor and rebinding. */
export const controlsTour: Tour = async (game, shoot) => {
  const { page } = game;
  const pad = new Pad(page);
  await game.open();
  await game.step(200);
  await pad.plug();
  await pad.press('down');
  await shoot('title');
  await game.press('Settings');
  await game.press('Keys');
  await game.press(/^Jump: W/);
  await shoot('prompt');
  await page.keyboard.press('KeyK');
  await shoot('swap');
  await page.keyboard.press('Enter');
  await shoot('keys');

  await game.open('mode=runner&seed=controls');
  await game.step(150);
  await pad.plug();
  await pad.press('Start');
  await shoot('runner-menu');
  await pad.plug(false);
  await shoot('notice');

  await game.open('mode=tactics');
  await pad.plug();
  await pad.press('right', 'right');
  await game.step(30);
  await shoot('day');
  await pad.press('RT', 'right');
  await shoot('tray');
  await pad.press('B', 'X', 'A');
  await new Island(game).awaitTurn();
  await pad.press('LB', 'Y', 'right');
  await game.step(40);
  await shoot('night');
  await pad.press('Start', 'down', 'A', 'down', 'down', 'down');
  await shoot('help');
};

const EYES = ['protanopia', 'deuteranopia', 'tritanopia', 'none'] as const;

/** Whatever has a colour with a meaning, as each kind of colour blindness sees it. */
export const coloursTour: Tour = async (game, shoot) => {
  const devtools = await game.page.context().newCDPSession(game.page);
  const island = new Island(game);
  const shootEach = async (name: string): Promise<void> => {
    for (const type of EYES) {
      await devtools.send('Emulation.setEmulatedVisionDeficiency', { type });
      await shoot(`${name}-${type}`);
    }
  };
  const type = async (...codes: string[]): Promise<void> => {
    for (const code of codes) await game.page.keyboard.press(code);
    await game.step(40);
  };

  await game.open('mode=runner&seed=road2&autopilot');
  for (const [region, ticks] of Object.entries({ meadow: 3300, canyon: 3300, frost: 3000 })) {
    await game.step(ticks);
    for (const moment of [1, 2, 3]) {
      await game.step(130);
      await shootEach(`${region}-${moment}`);
    }
  }

  for (const region of ['meadow', 'canyon', 'frost']) {
    await game.open(`mode=tactics&seed=dusk&size=small&region=${region}`);
    await type('ArrowDown');
    await island.holdGhost('Wall');
    await type('Enter', ...Array<string>(7).fill('ArrowUp'));
    await shootEach(`${region}-ghost`);
    await type('Escape');
    await island.callNight();
    for (let round = 0; round < 2; round++) {
      await island.awaitTurn();
      await island.endTurn();
    }
    await island.awaitTurn();
    await type('KeyX');
    await shootEach(`${region}-night`);
  }
};
