import { signal } from '@preact/signals';

/** Seconds with no byte of any download, after which all are given up. `index.html` repeats it. */
export const STALL_SECONDS = 20;

const watches = new Set<{ quietSeconds: number }>();

/** Whether the game is fetching anything that it needs now. */
export const isDownloading = signal(false);

/** Files queue for the same few connections, so bytes of any one are good news for all. */
export function noteBytes(): void {
  for (const watch of watches) watch.quietSeconds = 0;
}

/**
 * Runs a download, and rejects if it stalls. Its signal aborts once it is over, either way.
 * Seconds are counted one by one, so that a phone that has slept does not wake to a failure.
 */
export async function unlessStalled<Result>(
  run: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const watch = { quietSeconds: 0 };
  const over = new AbortController();
  let timer: ReturnType<typeof setInterval> | undefined;
  const stalled = new Promise<never>((_, reject) => {
    timer = setInterval(() => {
      if (++watch.quietSeconds >= STALL_SECONDS) reject(new Error('The download stalled.'));
    }, 1000);
  });
  watches.add(watch);
  isDownloading.value = true;
  try {
    return await Promise.race([run(over.signal), stalled]);
  } finally {
    watches.delete(watch);
    isDownloading.value = watches.size > 0;
    clearInterval(timer);
    over.abort();
  }
}
