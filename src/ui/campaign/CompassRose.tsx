import type { JSX } from 'preact';

const turns = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `rotate(${(360 * index) / count})`);

/** The rose, and the rhumb lines that run from it across the whole sea. */
export function CompassRose(): JSX.Element {
  return (
    <svg class="compass-rose" viewBox="-50 -50 100 100" aria-hidden="true">
      {turns(16).map((turn) => (
        <path key={turn} class="rhumb" d="M0-36V-2400" transform={turn} />
      ))}
      <circle class="rim" r="31" />
      <circle class="band" r="31" />
      <circle class="ticks" r="31" pathLength={32} />
      {['rotate(45) scale(0.68)', 'scale(1)'].map((size) => (
        <g key={size} transform={size}>
          {turns(4).map((turn) => (
            <g key={turn} class="point" transform={turn}>
              <path d="M0 0L-10-10L0-48z" />
              <path d="M0 0L10-10L0-48z" />
            </g>
          ))}
        </g>
      ))}
      <circle class="hub" r="5" />
    </svg>
  );
}
