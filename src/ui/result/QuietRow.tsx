import type { ComponentChildren, JSX } from 'preact';
import './QuietRow.css';

/** A sheet's lesser buttons, which take its colour so that the main one stands alone. */
export function QuietRow({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="quiet-row">{children}</div>;
}
