import { useLayoutEffect, useState } from 'preact/hooks';
import './useCover.css';

/**
 * Hides the dialogs that are open when a screen mounts, until it unmounts. One that opens later lies
 * on top and takes all input, so it is never hidden.
 */
export function useCover(): void {
  const [covered] = useState(() => document.querySelectorAll('dialog[open]:not([data-covered])'));
  useLayoutEffect(() => {
    const setCovered = (isCovered: boolean): void =>
      covered.forEach((dialog) => dialog.toggleAttribute('data-covered', isCovered));
    setCovered(true);
    return () => setCovered(false);
  }, [covered]);
}
