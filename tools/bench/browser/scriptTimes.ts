import type { Browser } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  /** The thread's CPU clock, in microseconds. */
  readonly tts?: number;
  readonly args?: { data?: { message?: string } };
}

/**
 * The main thread's CPU time, in milliseconds, for each frame that the instruments stamp, by label.
 * What lies between a `pause` stamp and a `resume` is left out.
 */
export async function scriptTimes(
  browser: Browser,
  work: () => Promise<unknown>,
): Promise<Record<string, number[]>> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await work();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const times: Record<string, number[]> = {};
  /** By process: when its frame began, moved later by each pause. */
  const began = new Map<number, number>();
  for (const { name, pid, tts, args } of trace.traceEvents) {
    if (name !== 'TimeStamp') continue;
    if (tts === undefined) throw new Error('This browser’s trace has no thread clock.');
    const [edge, label = ''] = args?.data?.message?.split(' ') ?? [];
    const start = began.get(pid) ?? NaN;
    if (edge === 'begin') began.set(pid, tts);
    if (edge === 'pause') began.set(pid, start - tts);
    if (edge === 'resume') began.set(pid, start + tts);
    if (edge === 'end') (times[label] ??= []).push((tts - start) / 1000);
  }
  return times;
}
