import type { RunnerSnapshot } from '../../src/app/runner/snapshot';
import { FIRST_VERSION } from '../../src/systems/catalog/version';
import type { Point } from '../../src/systems/core/point';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import {
  createAutopilot,
  steer,
  type RunAutopilot,
} from '../../src/systems/runner/fairness/autopilot';
import type { RunInput } from '../../src/systems/runner/hero/body';
import { createRun, type Run } from '../../src/systems/runner/run';
import { stepRun } from '../../src/systems/runner/stepRun';
import type { GamePage } from './GamePage';
import type { Pad } from './Pad';

export type Hands = 'keys' | 'mouse' | 'touch' | Pad;

export const KEYS: Readonly<Record<RunInput, string>> = {
  left: 'ArrowLeft',
  right: 'KeyD',
  jump: 'Space',
  slide: 'ArrowDown',
  strike: 'KeyK',
};

const BUTTONS = { left: 'left', right: 'right', jump: 'A', slide: 'B', strike: 'X' } as const;

const START: Point = { x: 180, y: 200 };
const STROKES: Readonly<Partial<Record<RunInput, Point>>> = {
  left: { x: 120, y: 205 },
  right: { x: 240, y: 195 },
  jump: { x: 185, y: 140 },
  slide: { x: 175, y: 260 },
};

/**
 * Plays a run in the browser with real input. It keeps a copy of the run in Node, which tells it
 * what is coming, and which the browser's run must match.
 */
export class RunnerPlayer {
  readonly copy: Run;
  private readonly pilot: RunAutopilot;

  constructor(
    private readonly game: GamePage,
    private readonly hands: Hands,
    /** The seed of a plain endless run whose address has no `v`, or else a copy of the run. */
    start: string | Run,
  ) {
    this.copy =
      typeof start === 'string' ? createRun(start, PLAIN_KIT, null, FIRST_VERSION) : start;
    this.pilot = createAutopilot(this.copy.seed);
  }

  snapshot(): Promise<RunnerSnapshot> {
    return this.game.snapshot<RunnerSnapshot>();
  }

  /** Makes the gesture or presses the key. It takes effect on the next tick. */
  async give(command: RunInput): Promise<void> {
    const { fingers, page } = this.game;
    const end = STROKES[command];
    if (typeof this.hands !== 'string') {
      await this.hands.press(BUTTONS[command]);
    } else if (this.hands === 'keys') {
      await page.keyboard.press(KEYS[command]);
    } else if (this.hands === 'touch') {
      await (end ? fingers.drag(START, end) : fingers.tap(START));
    } else {
      await page.mouse.move(START.x, START.y);
      await page.mouse.down();
      if (end) await page.mouse.move(end.x, end.y, { steps: 3 });
      await page.mouse.up();
    }
  }

  /** Plays as the autopilot would. Gives the commands that it took. */
  async playUntil(isDone: (run: Run) => boolean): Promise<RunInput[]> {
    const given: RunInput[] = [];
    let ticksOwed = 0;
    for (; !isDone(this.copy) && !this.copy.ending; ticksOwed++) {
      const commands = steer(this.pilot, this.copy);
      for (const command of commands) {
        await this.game.step(ticksOwed);
        ticksOwed = 0;
        await this.give(command);
      }
      given.push(...commands);
      stepRun(this.copy, commands);
    }
    await this.game.step(ticksOwed);
    return given;
  }

  /** Lets go of the controls, and steps to the tick on which the run ends. */
  async giveUp(): Promise<void> {
    const from = this.copy.tick;
    while (!this.copy.ending) stepRun(this.copy);
    await this.game.step(this.copy.tick - from);
  }
}
