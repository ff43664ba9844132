import { effect } from '@preact/signals';
import type { Point } from '../systems/core/point';
import type { App } from './App';

/** What `&probe` gives to tests. It only watches and steps. */
interface Probe {
  /** Advances rules and animation, then draws once. */
  step(ticks: number): void;
  /** Resolves when the art that the steps so far have asked for is drawn, or has failed to come. */
  readonly artSettled: () => Promise<void>;
  snapshot(): object;
  /** In tactics: the middle of a cell's top, in CSS pixels. */
  cellToScreen(x: number, y: number): Point;
}

declare global {
  interface Window {
    duskward?: Probe;
  }
}

/** Keeps `window.duskward` set while play is ready, and unset while it is not. */
export function exposeProbe(
  app: App,
  { drawFrame, artSettled }: { drawFrame: () => void } & Pick<Probe, 'artSettled'>,
): void {
  effect(() => {
    const play = app.play.value;
    if (!play?.session || app.status.value.kind !== 'ready') {
      delete window.duskward;
      return;
    }
    window.duskward = {
      step(ticks) {
        if (!Number.isInteger(ticks) || ticks < 0) {
          throw new RangeError(`step() takes a whole number of ticks, not ${ticks}.`);
        }
        app.clock.hand(ticks);
        drawFrame();
      },
      artSettled,
      snapshot: () => play.session.snapshot(),
      cellToScreen(x, y) {
        if (play.mode !== 'tactics') throw new Error('Only tactics has cells.');
        return play.session.parts.camera.toScreen({ x, y });
      },
    };
  });
}
