import type { Page } from '@playwright/test';
import { itemAt } from '../../../src/systems/core/lists';
import { percentile, rounded } from '../benchmark';
import type { Lab } from './Lab';
import { scriptTimes } from './scriptTimes';

/** The sides of a ratio take turns of this many frames, so that other load falls on all of them. */
const TURN_FRAMES = 60;
/** Played first, to let the compiler settle. */
const WARM_UP_FRAMES = 600;
/** Frame rate has turns of its own, as filling pixels in software is slow and upsets script times. */
const FILLED = { turns: 6, frames: 20 };

/** How many ticks a race of so many turns plays on each page. */
export function ticksFor(turns: number): number {
  return WARM_UP_FRAMES + turns * TURN_FRAMES + (FILLED.turns + 1) * FILLED.frames;
}

export interface Side {
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
  readonly framesASecond: number;
  /** The whole browser's CPU time for a frame whose pixels are filled in software. */
  readonly filledCpuMs: number;
}

/** Plays some pages by turns, and gives what a frame cost on each. */
export async function race<const Pages extends readonly Page[]>(
  lab: Lab,
  pages: Pages,
  turns: number,
  beforeTurn?: () => Promise<void>,
): Promise<{ [Index in keyof Pages]: Side }> {
  const playTurns = async (
    count: number,
    frames: number,
    fills: boolean,
  ): Promise<{ wallMs: number; cpuMs: number }[]> => {
    const sides = pages.map((page) => ({ page, wallMs: 0, cpuMs: 0 }));
    for (let turn = 0; turn < count; turn++) {
      await beforeTurn?.();
      for (const [index, side] of sides.entries()) {
        const cpuBefore = await lab.cpuMs();
        side.wallMs += await side.page.evaluate(
          (order) => window.instruments.play(order.frames, order.label, order.fills),
          { frames, fills, label: String(index) },
        );
        side.cpuMs += (await lab.cpuMs()) - cpuBefore;
      }
    }
    return sides;
  };
  await beforeTurn?.();
  for (const page of pages)
    await page.evaluate((frames) => window.instruments.warmUp(frames), WARM_UP_FRAMES);
  const times = await scriptTimes(lab.browser, () => playTurns(turns, TURN_FRAMES, false));
  // The renderer compiles each shader when it first fills a pixel with it.
  await playTurns(1, FILLED.frames, true);
  const filled = await playTurns(FILLED.turns, FILLED.frames, true);
  const filledFrames = FILLED.turns * FILLED.frames;
  return pages.map((_, side) => ({
    medianMs: rounded(percentile(times[side] ?? [], 0.5)),
    p99Ms: rounded(percentile(times[side] ?? [], 0.99)),
    worstMs: rounded(percentile(times[side] ?? [], 1)),
    framesASecond: rounded((1000 * filledFrames) / itemAt(filled, side).wallMs),
    filledCpuMs: rounded(itemAt(filled, side).cpuMs / filledFrames),
  })) as { [Index in keyof Pages]: Side };
}
