import type { Page } from '@playwright/test';

export const PAD_BUTTONS = [
  ...(['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'L3', 'R3'] as const),
  ...(['up', 'down', 'left', 'right'] as const),
];

export type PadButton = (typeof PAD_BUTTONS)[number];

interface MockWindow {
  pad?: { mapping: string; axes: number[]; buttons: { pressed: boolean }[] };
}

/** A stand-in for a standard gamepad, which the page polls as it would a real one. */
export class Pad {
  constructor(private readonly page: Page) {}

  /** As with a real one, a page that has loaded since does not know of it. */
  async plug(isIn = true): Promise<void> {
    await this.page.evaluate((isIn) => {
      const mock = window as MockWindow;
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const gamepad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      mock.pad = isIn ? gamepad : undefined;
      navigator.getGamepads = () => [null, (mock.pad ?? null) as Gamepad | null];
      const event = new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected');
      dispatchEvent(Object.assign(event, { gamepad }));
    }, isIn);
  }

  /** Holds each button for a frame, in turn. */
  async press(...buttons: PadButton[]): Promise<void> {
    await this.page.evaluate(
      async (indexes) => {
        for (const index of indexes) {
          for (const pressed of [true, false]) {
            (window as MockWindow).pad?.buttons.splice(index, 1, { pressed });
            await new Promise(requestAnimationFrame);
          }
        }
      },
      buttons.map((button) => PAD_BUTTONS.indexOf(button)),
    );
  }

  async tilt(axes: [x: number, y: number, lookX: number, lookY: number]): Promise<void> {
    await this.page.evaluate(async (axes) => {
      (window as MockWindow).pad?.axes.splice(0, 4, ...axes);
      await new Promise(requestAnimationFrame);
    }, axes);
  }
}
