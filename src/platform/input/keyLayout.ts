import { signal } from '@preact/signals';

interface LayoutReader {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

/** What each key types on this keyboard, by its code, as far as that is known. */
export const keyLayout = signal<ReadonlyMap<string, string>>(new Map());

/** Only Chromium tells, and not in a frame from another origin. */
export function askForKeyLayout(): void {
  (navigator as LayoutReader).keyboard?.getLayoutMap?.().then(
    (layout) => (keyLayout.value = new Map([...layout, ...keyLayout.peek()])),
    () => undefined,
  );
}

/** Elsewhere a key is known once it has been pressed. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const known = keyLayout.peek();
  if (shiftKey || altKey || key.length !== 1 || known.get(code) === key) return;
  keyLayout.value = new Map([...known, [code, key]]);
}
