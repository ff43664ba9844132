import type { ComponentChildren, JSX } from 'preact';
import { playSound } from '../../app/sound/playSound';
import './Button.css';

interface ButtonProps {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
  readonly colour?: 'gold' | 'green' | 'blue' | 'red' | 'dusk';
  /** Its name, where it shows only a picture. */
  readonly label?: string;
  /** What it does, for a mouse that rests on it. */
  readonly hint?: string;
  /** Shown in a corner unless a touch screen is in use. */
  readonly shortcut?: string;
  /** For a toggle. */
  readonly pressed?: boolean;
  /** It looks unavailable but still answers, so that a refusal can say why. */
  readonly dimmed?: boolean;
  /** It has only just appeared, and its owner does not yet act on a press. */
  readonly waits?: boolean;
  readonly autofocus?: boolean;
  /** On a screen that is no dialog: where the keys and the gamepad start. */
  readonly isFirst?: boolean;
  /** It spends or destroys something, so a double tap presses it once. */
  readonly once?: boolean;
  readonly class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${props.colour ?? 'dusk'} ${props.dimmed ? 'dimmed' : ''} ${props.class ?? ''}`}
      aria-label={props.label}
      title={props.hint ?? props.label}
      aria-pressed={props.pressed}
      aria-disabled={props.waits || undefined}
      autofocus={props.autofocus}
      data-first={props.isFirst || undefined}
      data-once={props.once || undefined}
      // A clicked button must not take the focus, or Space and Enter would press it again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        props.onPress();
        playSound('press');
      }}
    >
      {props.children}
      {props.shortcut && (
        <kbd aria-hidden="true" translate={false}>
          {props.shortcut}
        </kbd>
      )}
    </button>
  );
}
