import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import './Logo.css';

/** The name, in letters that arch over a setting sun. */
export function Logo(): JSX.Element {
  const letters = Array.from(TEXT.name.toUpperCase());
  const middle = (letters.length - 1) / 2;
  return (
    <h1 class="logo" translate={false} aria-label={TEXT.name}>
      {letters.map((letter, index) => (
        <span
          key={index}
          aria-hidden="true"
          data-letter={letter}
          style={{ '--at': index - middle }}
        >
          {letter}
        </span>
      ))}
    </h1>
  );
}
