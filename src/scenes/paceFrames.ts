import { effect } from '@preact/signals';
import Phaser from 'phaser';
import type { App } from '../app/App';
import { LONGEST_FRAME_MS } from '../app/Clock';
import { frameDemandOf, restAfter, type FrameDemand } from '../app/frames/frameDemand';
import { governGraphics } from '../app/settings/applySettings';

/** Runs Phaser's loop only while there is something to draw, and tells the governor how it keeps up. */
export function paceFrames({ loop, events }: Phaser.Game, app: App): void {
  let demand: FrameDemand = 'moving';
  let quietMs = 0;
  let framesInARow = 0;
  let alarm: number | undefined;

  const wake = (): void => {
    if (loop.running) return;
    clearTimeout(alarm);
    // The rest was no part of the game's time.
    loop.resetDelta();
    loop.wake();
  };

  effect(() => {
    const { kind } = app.status.value;
    const isShown = kind === 'ready' && !app.graphicsLost.value;
    // A scene needs the loop to start. After that, a stopped clock draws only when it is stepped.
    if (kind === 'loading') demand = 'moving';
    else demand = isShown && !app.clock.stopped ? frameDemandOf(app.play.value) : 'still';
    if (demand === 'waiting') app.watchInput();
    quietMs = 0;
    if (demand !== 'still') queueMicrotask(wake);
  });

  events.on(Phaser.Core.Events.POST_RENDER, (_: unknown, _time: number, frameMs: number) => {
    if (!loop.running) return;
    const restMs = restAfter(demand, (quietMs += Math.min(frameMs, LONGEST_FRAME_MS)));
    const isPlaying = app.status.peek().kind === 'ready';
    framesInARow = isPlaying && restMs === 0 ? framesInARow + 1 : 0;
    // The first frames after a rest are not a refresh apart.
    if (framesInARow > 2 && frameMs > 0) governGraphics(app, frameMs);
    if (restMs === 0) return;
    loop.sleep();
    // By way of an animation frame, which a hidden page does not get.
    if (restMs < Infinity)
      alarm = window.setTimeout(() => requestAnimationFrame(() => loop.wake()), restMs);
  });
}
