import type { JSX } from 'preact';
import { playSound } from '../../app/sound/playSound';
import { TEXT } from '../../locales/text';
import { LOUDEST } from '../../systems/progress/settings';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';

interface ControlProps<Value> {
  readonly name: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Bars that rise like a stair. A range input lies unseen over them, for drags and arrow keys. */
export function Volume({ name, value, onChange }: ControlProps<number>): JSX.Element {
  const { quieter, louder } = TEXT.settings;
  return (
    <div class="setting">
      <strong>{name}</strong>
      <Button label={quieter({ what: name })} onPress={() => onChange(Math.max(0, value - 1))}>
        <Glyph name="minus" />
      </Button>
      <div class="setting-bars">
        {Array.from({ length: LOUDEST }, (_, bar) => (
          <i key={bar} class={bar < value ? 'lit' : ''} style={{ height: `${37 + bar * 7}%` }} />
        ))}
        <input
          type="range"
          aria-label={name}
          max={LOUDEST}
          value={value}
          onInput={(event) => {
            onChange(event.currentTarget.valueAsNumber);
            playSound('press');
          }}
        />
      </div>
      <Button label={louder({ what: name })} onPress={() => onChange(Math.min(LOUDEST, value + 1))}>
        <Glyph name="plus" />
      </Button>
    </div>
  );
}

/** The whole row is the switch. */
export function Switch(props: ControlProps<boolean> & { readonly detail?: string }): JSX.Element {
  const { name, detail, value, onChange } = props;
  return (
    <button
      type="button"
      class="setting"
      role="switch"
      aria-checked={value}
      onClick={() => {
        onChange(!value);
        playSound(value ? 'deselect' : 'switchOn');
      }}
    >
      <strong>
        {name}
        {detail && <small>{detail}</small>}
      </strong>
      <span class="setting-track">
        <span class={`button ${value ? 'green' : 'dimmed'}`}>
          <Glyph name={value ? 'check' : 'cross'} />
        </span>
      </span>
    </button>
  );
}

interface ChoiceProps<Option extends string> extends ControlProps<Option> {
  readonly options: readonly Option[];
  readonly words: Readonly<Record<Option, string>>;
}

export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const { name, value, options, words, onChange } = props;
  return (
    <div class="setting" role="group" aria-label={name}>
      <strong>{name}</strong>
      {options.map((option) => (
        <Button
          key={option}
          class="setting-option"
          pressed={option === value}
          onPress={() => onChange(option)}
        >
          {words[option]}
        </Button>
      ))}
    </div>
  );
}
