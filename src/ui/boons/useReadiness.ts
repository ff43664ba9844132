import { useEffect, useState } from 'preact/hooks';

/** About as long as the cards take to be dealt. */
const QUIET_MS = 600;

interface Readiness {
  readonly waits: boolean;
  /** Makes a press do nothing while it waits. */
  readonly guarded: (act: () => void) => () => void;
}

/**
 * A dialog that opened by itself takes no press until there has been none for a moment, so that a
 * finger or a key that was busy with the board cannot answer it.
 */
export function useReadiness(isSudden: boolean): Readiness {
  const [waits, setWaits] = useState(isSudden);
  const [strayPresses, setStrayPresses] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setWaits(false), QUIET_MS);
    return () => clearTimeout(timer);
  }, [strayPresses]);
  return { waits, guarded: (act) => (waits ? () => setStrayPresses(strayPresses + 1) : act) };
}
