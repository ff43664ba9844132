import { sleep } from '../platform/sleep';
import type { Steps } from '../systems/core/steps';

/** Well under a frame. */
const SLICE_MS = 8;

/** Runs long work a slice at a time, so that the page goes on answering. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await sleep();
    until = performance.now() + SLICE_MS;
  }
}
