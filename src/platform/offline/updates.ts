import { signal } from '@preact/signals';
import { reloadPage } from '../page';
import { startOfflineCopy } from './offlineCopy';
import { clearOtherUploads } from './otherUploads';
import type { WorkerRequest } from './protocol';

/** `held`: the player asked for it, but another tab is in the middle of a game. */
export const update = signal<'none' | 'ready' | 'held'>('none');

/**
 * Every tab shares this lock unless it is on its title screen. A new service worker deletes the old
 * build's files, so it is let in only when the lock is free.
 */
const playingLockOf = (scope: string): string => `duskward.playing ${new URL('.', scope).pathname}`;
const PLAYING_LOCK = playingLockOf(location.href);

let registration: ServiceWorkerRegistration | undefined;
let isAtTitle = false;
/** A newer build has taken over, so this page's code is stale. */
let isStale = false;
let releaseLock: (() => void) | undefined;

function holdLock(): void {
  if (!registration || isAtTitle) return;
  const released = new Promise<void>((resolve) => (releaseLock = resolve));
  navigator.locks.request(PLAYING_LOCK, { mode: 'shared' }, () => released).catch(ignore);
}

function ignore(): void {
  // Being offline, or refused by a private window or a frame, leaves the game as it is.
}

async function isBeingPlayed(scope: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === playingLockOf(scope));
}

/** `serviceWorker.ready` would also settle for another site's worker in a folder above this one. */
function untilActive(found: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (found.active) resolve();
    };
    (found.installing ?? found.waiting)?.addEventListener('statechange', check);
    check();
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const found = await serviceWorker.register('sw.js');
  const noticeWaiting = (): void => {
    if (found.waiting && found.active) update.value = 'ready';
  };
  const watchInstall = (): void => found.installing?.addEventListener('statechange', noticeWaiting);
  found.addEventListener('updatefound', watchInstall);
  watchInstall();
  noticeWaiting();

  serviceWorker.addEventListener('controllerchange', () => {
    // The first visit's worker takes over too, with this page's own build.
    isStale = update.value !== 'none';
    if (isStale && isAtTitle) reloadPage();
  });
  registration = found;
  holdLock();
  clearOtherUploads(found.scope, isBeingPlayed).catch(ignore);
  await untilActive(found);
  startOfflineCopy(found);
}

/** It waits to be called, so as not to slow the first download. */
export function startServiceWorker(): void {
  // Plain http on a network has neither feature, and only a full build has a worker.
  const isPossible = 'serviceWorker' in navigator && 'locks' in navigator;
  if (isPossible && import.meta.env.MODE === 'production') register().catch(ignore);
}

/** Looks for a new build, and lets one in until the returned function is called. */
export function allowUpdates(): () => void {
  isAtTitle = true;
  releaseLock?.();
  registration?.update().catch(ignore);
  return () => {
    isAtTitle = false;
    if (update.value === 'held') update.value = 'ready';
    holdLock();
  };
}

export function acceptUpdate(): void {
  const waiting = registration?.waiting;
  if (isStale || !waiting) {
    reloadPage();
    return;
  }
  const letIn = (lock: Lock | null): void => {
    if (lock) waiting.postMessage({ type: 'SKIP_WAITING' } satisfies WorkerRequest);
    else update.value = 'held';
  };
  navigator.locks.request(PLAYING_LOCK, { ifAvailable: true }, letIn).catch(ignore);
}

/** For a page whose files are gone from the host. Its worker would only serve it again, so that goes first. */
export async function reloadIntoNewBuild(): Promise<void> {
  if ('serviceWorker' in navigator) {
    const own = await navigator.serviceWorker.getRegistration().catch(ignore);
    if (own?.scope === new URL('.', location.href).href) await own.unregister().catch(ignore);
  }
  reloadPage();
}
