import type { JSX } from 'preact';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import type { RunInput } from '../../systems/runner/hero/body';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import './MovePad.css';

/** The runner's moves as buttons: steering under one thumb, and the rest under the other. */
export function MovePad({ session }: { session: RunnerSession }): JSX.Element {
  const key = (move: RunInput, picture: JSX.Element): JSX.Element => (
    <button
      type="button"
      class={`button ${move} ${move === 'strike' ? 'red' : 'blue'}`}
      aria-label={TEXT.runner.moves[move]}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      // A click would come only as the finger lifts, and never for a second finger.
      onPointerDown={() => session.give(move)}
    >
      {picture}
    </button>
  );
  return (
    <div class="run-pad">
      <div>
        {key('left', <Glyph name="left" />)}
        {key('right', <Glyph name="right" />)}
      </div>
      <div>
        {key('jump', <Glyph name="up" />)}
        {key('strike', <Icon name="attack" />)}
        {key('slide', <Glyph name="down" />)}
      </div>
    </div>
  );
}
