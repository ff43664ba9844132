import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** CSS pixels kept clear inside the button's edges. */
const MARGIN = 2;

/** A button's word, made narrower if it is too long for the button, as some languages' are. */
export function Squeezed({ children }: { children: string }): JSX.Element {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const word = span.current;
    const button = word?.parentElement;
    if (!word || !button) return;
    const observer = new ResizeObserver(() => {
      word.style.scale = `${Math.min(1, (button.offsetWidth - MARGIN * 2) / word.offsetWidth)} 1`;
    });
    observer.observe(word);
    observer.observe(button);
    return () => observer.disconnect();
  }, []);
  return <span ref={span}>{children}</span>;
}
