import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import { downloadCode } from '../../platform/download';
import { reloadPage } from '../../platform/page';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { OnTop } from './OnTop';
import { useDelay } from './useDelay';

type AnyScreen = (props: never) => JSX.Element | null;
type PropsOf<Screen> = Screen extends (props: infer Props) => unknown ? Props & object : never;

interface LazyScreen<Props> {
  (props: Props & { onClose?: () => void }): JSX.Element | null;
  /** Fetches it ahead of time, so that it is there on the frame when it is first shown. */
  preload(): Promise<void>;
}

/** A quick download is not worth a flash of words. */
const SAY_LOADING_AFTER_MS = 1000;

function Waiting(): JSX.Element | null {
  if (!useDelay(SAY_LOADING_AFTER_MS)) return null;
  return (
    <OnTop class="notice plate waiting" role="status">
      {TEXT.loading}…
    </OnTop>
  );
}

function Failure({ file, onClose }: { file: string; onClose: () => void }): JSX.Element {
  const actions = (
    <>
      <Button colour="green" onPress={reloadPage}>
        {TEXT.retry}
      </Button>
      <Button onPress={onClose}>{TEXT.close}</Button>
    </>
  );
  return (
    <Dialog title={TEXT.downloadFailed} colour="red" onDismiss={onClose} actions={actions}>
      {TEXT.downloadFailedDetail({ file })}
    </Dialog>
  );
}

/**
 * Stands for the component that a module exports as `name`, and fetches its code and styles when it
 * is first shown. If they do not arrive it says so, with the screen's `onClose` as the way back.
 */
export function lazy<Name extends string, Module extends Record<Name, AnyScreen>>(
  name: Name,
  importModule: () => Promise<Module>,
): LazyScreen<PropsOf<Module[Name]>> {
  type Props = PropsOf<Module[Name]>;
  const file = `${name}.js`;
  const loaded = signal<ComponentType<Props>>();

  async function preload(): Promise<void> {
    loaded.value ??= (await downloadCode(file, importModule()))[
      name
    ] as unknown as ComponentType<Props>;
  }

  function Lazy(props: Props & { onClose?: () => void }): JSX.Element | null {
    const [state, setState] = useState<'waiting' | 'failed' | 'closed'>('waiting');
    useEffect(() => void preload().catch(() => setState('failed')), []);
    const Screen = loaded.value;
    if (Screen) return <Screen {...props} />;
    if (state === 'waiting') return <Waiting />;
    const close = props.onClose ?? ((): void => setState('closed'));
    return state === 'failed' ? <Failure file={file} onClose={close} /> : null;
  }

  return Object.assign(Lazy, { preload });
}
