import type { JSX } from 'preact';
import './pictures.css';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  pause: 'M8 6v12M16 6v12',
  play: 'M8 6v12l10-6zM10 10v4l3-2z',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  gear: 'M12 5.5a6.5 6.5 0 1 0 .01 0M12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6L7 7m10 10l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4',
  heart: 'M12 19.5C-2 11 7 1 12 8.5 17 1 26 11 12 19.5z',
  note: 'M9 17.5V6l10-2v11.5M9 17.5a2 2 0 1 0 0 .1M19 15.5a2 2 0 1 0 0 .1',
  screen: 'M4 5h16v11H4zM8 20.5h8',
  keyboard: 'M2.5 5h19v14h-19zM8 10v.1M12 10v.1M16 10v.1M9 14.5h6',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18q7-9 0-18',
  check: 'M5 13l5 5 9-11',
  cross: 'M6.5 6.5l11 11m0-11l-11 11',
  left: 'M15 5l-7 7 7 7',
  /** Against the way of reading, where `left` is the same in every language. */
  back: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  restart: 'M18.5 13a6.7 6.7 0 1 1-2.2-5.4M18 4v5h-5',
  undo: 'M9 5l-4.5 4.5L9 14M5 9.5h9a4.7 4.7 0 0 1 0 9.4h-3',
  home: 'M4 12l8-7.5 8 7.5M7 11v8h10v-8',
  share: 'M12 14V4.5M8 8l4-4 4 4M5 14v5.5h14V14',
  help: 'M8 8.5a4 4 0 1 1 6 3.3q-2 1-2 2.4M12 19.5v.1',
  orbit: 'M12 3.5l4 2.5-4 2.5L8 6zM4.5 11a7.5 6 0 0 0 14 3.5M20 18.5V13h-5.5',
  list: 'M5 6.5h14M5 12h14M5 17.5h14',
} as const;

export type GlyphName = keyof typeof PATHS;

/** A plain sign, outlined like the art. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg
      class={name === 'back' ? 'glyph mirrors' : 'glyph'}
      viewBox="-1 -1 26 26"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
      <path d={PATHS[name]} />
    </svg>
  );
}
