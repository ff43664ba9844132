// Decides which files the service worker keeps, and when. It never competes with play for the network.
import { effect, signal } from '@preact/signals';
import { sumOf } from '../../systems/core/lists';
import { sleep } from '../sleep';
import { isDownloading } from '../stall';
import { isOptionalFile, type OfflineFile, type WorkerRequest } from './protocol';

export interface OfflineCopy {
  /** `partial` holds what has been played. `stopped` has met a failed download, or a full disk. */
  readonly state: 'partial' | 'downloading' | 'stopped' | 'whole';
  readonly missingBytes: number;
  readonly totalBytes: number;
}

/** Undefined until there is a service worker, and wherever there can be none. */
export const offlineCopy = signal<OfflineCopy>();

/** Play's downloads come in bursts, so the network is left alone for this long after one. */
const QUIET_MS = 1000;
/** A browser stops a worker that has been busy for five minutes, and it then never answers. */
const LONGEST_ANSWER_MS = 240_000;

let wantsWhole = false;
let registration: ServiceWorkerRegistration | undefined;
let isFilling = false;
let lastBusyAt = -Infinity;

export function isSavingData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** Undefined if the worker failed. */
function ask<Answer>(request: WorkerRequest): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const finish = (answer?: Answer): void => {
      clearTimeout(timer);
      port1.close();
      resolve(answer);
    };
    const timer = setTimeout(finish, LONGEST_ANSWER_MS);
    port1.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
    registration?.active?.postMessage(request, [port2]);
  });
}

function isQuiet(): boolean {
  return !isDownloading.peek() && performance.now() - lastBusyAt >= QUIET_MS;
}

async function untilQuiet(): Promise<void> {
  while (!isQuiet()) await sleep(QUIET_MS / 4);
}

/** Says whether the file is kept. One that gave way to play is tried again. */
async function keep({ url }: OfflineFile): Promise<boolean> {
  for (;;) {
    await untilQuiet();
    const began = performance.now();
    if (await ask<boolean>({ type: 'keep', url })) return true;
    if (lastBusyAt < began) return false;
  }
}

function wasFetched({ url }: OfflineFile): boolean {
  return performance.getEntriesByName(new URL(url, location.href).href).length > 0;
}

/** Keeps what this page has fetched, then the rest if that is wanted, one file at a time. */
async function fill(): Promise<void> {
  const listed = await ask<OfflineFile[]>({ type: 'list' });
  if (!listed) return;
  const files = listed.filter((file) => !isOptionalFile(file.url) || wasFetched(file));
  const missing = new Set(files.filter(({ isKept }) => !isKept));
  const show = (state: OfflineCopy['state']): void => {
    offlineCopy.value = {
      state,
      missingBytes: sumOf(missing, (file) => (wasFetched(file) ? 0 : file.bytes)),
      totalBytes: sumOf(files, ({ bytes }) => bytes),
    };
  };
  const nextFile = (): OfflineFile | undefined =>
    [...missing].find(wasFetched) ?? (wantsWhole ? [...missing][0] : undefined);

  for (let file = nextFile(); file; file = nextFile()) {
    show(wantsWhole ? 'downloading' : 'partial');
    if (!(await keep(file))) {
      show('stopped');
      return;
    }
    missing.delete(file);
  }
  if (missing.size === 0) await ask({ type: 'stayWhole' });
  show(missing.size === 0 ? 'whole' : 'partial');
}

/** Catches up with what has been played or asked for, unless that is already under way. */
export async function refreshOfflineCopy(): Promise<void> {
  if (!registration || isFilling) return;
  isFilling = true;
  const wantedWhole = wantsWhole;
  await fill();
  // From here on the first visit's page works offline too, with no reload.
  await ask({ type: 'claim' });
  isFilling = false;
  if (wantsWhole !== wantedWhole) await refreshOfflineCopy();
}

export function downloadForOffline(): void {
  wantsWhole = true;
  void refreshOfflineCopy();
}

/** Call it once the registration has an active worker. */
export function startOfflineCopy(found: ServiceWorkerRegistration): void {
  registration = found;
  effect(() => {
    lastBusyAt = performance.now();
    if (isDownloading.value) found.active?.postMessage({ type: 'giveWay' } satisfies WorkerRequest);
  });
  addEventListener('online', () => void refreshOfflineCopy());
  void refreshOfflineCopy();
}
