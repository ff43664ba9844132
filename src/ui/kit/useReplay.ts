import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Flips `data-again` on an element whenever a value changes. Its style then names a twin of its
 * animation, which plays that afresh for far less than a new element costs.
 */
export function useReplay(
  value: number | string | ReadonlySignal<unknown>,
): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const replay = (): void => void element.current?.toggleAttribute('data-again');
    if (typeof value === 'object') return value.subscribe(replay);
    replay();
    return undefined;
  }, [value]);
  return element;
}
