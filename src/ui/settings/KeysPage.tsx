import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { Actions, Mode } from '../../app/controls/actions';
import { bindings, rebind, resetKeys } from '../../app/controls/bindings';
import { TEXT } from '../../locales/text';
import { canBind, type KeyBindings } from '../../platform/input/keyBindings';
import { isBrowserShortcut } from '../../platform/input/keyboard';
import { learnKey } from '../../platform/input/keyLayout';
import { keysOf } from '../../systems/core/lists';
import { arrowOn, nameOfKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Choice } from './controls';

const words = TEXT.rebinding;

interface PromptProps {
  readonly action: string;
  readonly old: string;
  /** Gives what there is to say, if another action had the key. */
  readonly onKey: (code: string) => string | undefined;
  readonly onClose: () => void;
}

/** Waits for the next key, ahead of everything else that listens for one. */
function KeyPrompt({ action, old, onKey, onClose }: PromptProps): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  const [swap, setSwap] = useState<string>();
  useLayoutEffect(() => {
    if (swap) return undefined;
    const take = (event: KeyboardEvent): void => {
      if (event.code === 'Escape' || event.repeat) return;
      if (isBrowserShortcut(event) || !canBind(event.code)) {
        setRefused(true);
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      learnKey(event);
      const news = onKey(event.code);
      if (news) setSwap(news);
      else onClose();
    };
    addEventListener('keydown', take, { capture: true });
    return () => removeEventListener('keydown', take, { capture: true });
  });
  const actions = (
    <Button colour={swap ? 'green' : 'dusk'} autofocus onPress={onClose}>
      {swap ? words.done : words.cancel}
    </Button>
  );
  return (
    <Dialog
      title={swap ? words.swapped : action}
      colour="gold"
      actions={actions}
      onDismiss={onClose}
    >
      <p role="alert">
        {swap ?? (isRefused ? words.reserved : words.prompt({ key: nameOfKey(old) }))}
      </p>
    </Dialog>
  );
}

function KeyCap({ code }: { code: string }): JSX.Element {
  const arrow = arrowOn(code);
  return arrow ? <Glyph name={arrow} /> : <>{nameOfKey(code)}</>;
}

const NAMES: { readonly [Name in Mode]: Readonly<Record<Actions[Name], string>> } =
  TEXT.actionNames;

interface RowsProps<Name extends Mode> {
  readonly app: App;
  readonly mode: Name;
}

function KeyRows<Name extends Mode>({ app, mode }: RowsProps<Name>): JSX.Element {
  const [asked, ask] = useState<{ action: Actions[Name]; old: string }>();
  const [news, setNews] = useState('');
  const keys: KeyBindings<Actions[Name]> = bindings.value[mode];
  const names: Readonly<Record<Actions[Name], string>> = NAMES[mode];

  function change(action: Actions[Name], old: string, code: string): string | undefined {
    const other = rebind(app.profile, mode, old, code);
    setNews(words.bound({ action: names[action], key: nameOfKey(code) }));
    return (
      other &&
      words.swap({
        action: names[action],
        key: nameOfKey(code),
        other: names[other],
        old: nameOfKey(old),
      })
    );
  }

  function reset(): void {
    resetKeys(app.profile, mode);
    setNews(words.wasReset);
  }

  return (
    <>
      {keysOf(keys)
        .filter((action) => keys[action].some(canBind))
        .map((action) => (
          <div key={action} class="setting tight">
            <strong>{names[action]}</strong>
            {keys[action].filter(canBind).map((code, slot) => (
              <Button
                key={slot}
                class="wide setting-key"
                colour="blue"
                label={words.change({ action: names[action], key: nameOfKey(code) })}
                onPress={() => ask({ action, old: code })}
              >
                <KeyCap code={code} />
              </Button>
            ))}
          </div>
        ))}
      <div class="setting">
        <p class="setting-news" role="status">
          {news}
        </p>
        <Button colour="red" onPress={reset}>
          {words.reset}
        </Button>
      </div>
      {asked && (
        <KeyPrompt
          action={names[asked.action]}
          old={asked.old}
          onKey={(code) => change(asked.action, asked.old, code)}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

/** Each action's keys, which a press changes. It opens on the mode that is being played. */
export function KeysPage({ app }: { app: App }): JSX.Element {
  const [mode, setMode] = useState<Mode>(
    app.play.peek()?.mode === 'tactics' ? 'tactics' : 'runner',
  );
  const modes = keysOf(words.modes);
  return (
    <>
      <Choice
        name={words.mode}
        value={mode}
        options={modes}
        words={words.modes}
        onChange={setMode}
      />
      <KeyRows key={mode} app={app} mode={mode} />
    </>
  );
}
