import type { JSX } from 'preact';
import './Confetti.css';

const SCRAPS = 36;
const COLOURS = ['gold', 'gem', 'red', 'green', 'cream'];

/** Steps of an irrational size spread evenly, and never fall into a pattern. */
const scatter = (index: number, step: number): number => (index * step) % 1;

/** One burst, from the top of whatever holds it. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, scrap) => (
        <i
          key={scrap}
          style={{
            '--across': 2 * scatter(scrap, 0.618) - 1,
            '--lift': scatter(scrap, Math.SQRT2),
            color: `var(--${COLOURS[scrap % COLOURS.length]})`,
          }}
        />
      ))}
    </div>
  );
}
