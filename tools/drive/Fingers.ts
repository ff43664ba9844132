import type { CDPSession, Page } from '@playwright/test';
import { pointBetween, type Point } from '../../src/systems/core/point';

const STEPS_PER_STROKE = 4;

/** Real touches, sent through the browser's own input pipeline. */
export class Fingers {
  private session?: Promise<CDPSession>;

  constructor(private readonly page: Page) {}

  down(...fingers: Point[]): Promise<void> {
    return this.send('touchStart', fingers);
  }

  move(...fingers: Point[]): Promise<void> {
    return this.send('touchMove', fingers);
  }

  up(): Promise<void> {
    return this.send('touchEnd', []);
  }

  cancel(): Promise<void> {
    return this.send('touchCancel', []);
  }

  async tap(at: Point): Promise<void> {
    await this.down(at);
    await this.up();
  }

  /** Sent without waiting for the page, so that a slow one cannot stretch it into two taps. */
  async doubleTap(at: Point): Promise<void> {
    await Promise.all([this.down(at), this.up(), this.down(at), this.up()]);
  }

  drag(from: Point, to: Point): Promise<void> {
    return this.stroke([from, to]);
  }

  /** Spreads two fingers about a point, from one gap between them to another. */
  pinch(at: Point, fromGap: number, toGap: number): Promise<void> {
    const beside = (gap: number): Point => ({ x: at.x + gap / 2, y: at.y });
    return this.stroke([beside(-fromGap), beside(-toGap)], [beside(fromGap), beside(toGap)]);
  }

  private async stroke(...paths: [from: Point, to: Point][]): Promise<void> {
    await this.down(...paths.map(([from]) => from));
    for (let step = 1; step <= STEPS_PER_STROKE; step++) {
      await this.move(
        ...paths.map(([from, to]) => pointBetween(from, to, step / STEPS_PER_STROKE)),
      );
    }
    await this.up();
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: Point[],
  ): Promise<void> {
    this.session ??= this.page.context().newCDPSession(this.page);
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await (await this.session).send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
