// What only some browsers can do. Each is detected, and a refusal is never an error.
import { signal, type ReadonlySignal } from '@preact/signals';

declare global {
  interface Document {
    readonly featurePolicy?: { allowsFeature(name: string): boolean };
  }
}

const ignore = (): void => undefined;

function watch<Value>(target: EventTarget, type: string, read: () => Value): ReadonlySignal<Value> {
  const watched = signal(read());
  target.addEventListener(type, () => (watched.value = read()));
  return watched;
}

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const systemReducesMotion = watch(lessMotion, 'change', () => lessMotion.matches);
export const isPageHidden = watch(document, 'visibilitychange', () => document.hidden);
export const isFullScreen = watch(document, 'fullscreenchange', () => !!document.fullscreenElement);

/** Desktop browsers have the call, but no motor. */
export const canVibrate = 'vibrate' in navigator && navigator.maxTouchPoints > 0;
export const canFillScreen = document.fullscreenEnabled;
/** Asking in a frame that has not been allowed it logs an error, even when the refusal is caught. */
export const canStayAwake =
  'wakeLock' in navigator && document.featurePolicy?.allowsFeature('screen-wake-lock') !== false;

export function wasTouched(): boolean {
  return 'userActivation' in navigator && navigator.userActivation.hasBeenActive;
}

/** Milliseconds of buzz and of rest, in turn. */
export function vibrate(pattern: readonly number[]): void {
  // Before the first touch the browser would refuse, and log an error.
  if (canVibrate && wasTouched()) navigator.vibrate([...pattern]);
}

export function fillScreen(isWanted: boolean): void {
  const change = isWanted
    ? document.documentElement.requestFullscreen({ navigationUI: 'hide' })
    : document.exitFullscreen();
  change.catch(ignore);
}

/** Keeps the screen lit until the returned call is made, or the page is hidden. */
export function stayAwake(): () => void {
  const lock = canStayAwake ? navigator.wakeLock.request('screen').catch(ignore) : undefined;
  return () => void lock?.then((held) => held?.release()).catch(ignore);
}
