import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { anyOf } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import type { RunInput } from '../../systems/runner/hero/body';
import { arrowOn, codesFor, nameOfKey } from '../controls/keyNames';
import { Glyph, type GlyphName } from '../kit/Glyph';
import './Moves.css';

const ARROWS: Readonly<Partial<Record<RunInput, GlyphName>>> = {
  left: 'left',
  right: 'right',
  jump: 'up',
  slide: 'down',
};

function howTo(move: RunInput): string {
  if (device.value === 'touch') return TEXT.runner.swipes[move];
  const names = codesFor('runner', move).map(nameOfKey);
  if (move === 'strike' && device.value !== 'pad') names.push(TEXT.controls.click);
  return anyOf(names);
}

/** A key cap or a gamepad's button, or on a touch screen a fingertip that makes the gesture. */
function MoveSign({ move }: { move: RunInput }): JSX.Element {
  const isTouch = device.value === 'touch';
  const [code = ''] = codesFor('runner', move);
  const arrow = isTouch ? ARROWS[move] : arrowOn(code);
  const kind = isTouch ? 'finger' : device.value === 'pad' && !arrow ? 'round' : 'key';
  return (
    <span class={`move-sign ${kind} ${move}`} role="img" aria-label={howTo(move)}>
      {arrow ? (
        <Glyph name={arrow} />
      ) : (
        <strong class="outlined">{isTouch ? howTo(move) : nameOfKey(code)}</strong>
      )}
    </span>
  );
}

export function MoveLesson({
  lesson,
}: {
  lesson: ReadonlySignal<RunInput | null>;
}): JSX.Element | null {
  const move = lesson.value;
  return (
    move && (
      <div key={move} class="lesson plate" role="alert">
        <MoveSign move={move} />
        <p>
          <strong>{TEXT.runner.moves[move]}</strong>
          {howTo(move)}
        </p>
      </div>
    )
  );
}

/** Every move at a glance. */
export function MoveChart(): JSX.Element {
  return (
    <>
      <ul class="move-chart">
        <li>
          <div>
            <MoveSign move="left" />
            <MoveSign move="right" />
          </div>
          {TEXT.runner.dodge}
        </li>
        {(['jump', 'slide', 'strike'] as const).map((move) => (
          <li key={move}>
            <MoveSign move={move} />
            {TEXT.runner.moves[move]}
          </li>
        ))}
      </ul>
      {device.value === 'touch' && <p class="run-note">{TEXT.runner.swipeAnywhere}</p>}
    </>
  );
}
