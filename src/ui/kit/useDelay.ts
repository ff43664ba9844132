import { useEffect, useState } from 'preact/hooks';

/** Becomes true once its component has been shown for this long. */
export function useDelay(ms: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasPassed;
}
