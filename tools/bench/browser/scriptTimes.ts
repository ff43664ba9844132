import type { Browser } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  /** The thread's CPU clock, in microseconds. */
  readonly tts?: number;
  readonly args?: { data?: { message?: string } };
}

/** The main thread's CPU time, in milliseconds, for each frame that the instruments stamp, by label. */
export async function scriptTimes(
  browser: Browser,
  work: () => Promise<unknown>,
): Promise<Record<string, number[]>> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await work();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const times: Record<string, number[]> = {};
  const began = new Map<string, number>();
  for (const { name, tts, args } of trace.traceEvents) {
    if (name !== 'TimeStamp') continue;
    if (tts === undefined) throw new Error('This browser’s trace has no thread clock.');
    const [edge, label = ''] = args?.data?.message?.split(' ') ?? [];
    if (edge === 'begin') began.set(label, tts);
    if (edge === 'end') (times[label] ??= []).push((tts - (began.get(label) ?? NaN)) / 1000);
  }
  return times;
}
