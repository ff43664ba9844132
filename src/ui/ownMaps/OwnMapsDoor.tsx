import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { listenForDrops, type Dropped } from '../../platform/fileDrop';
import { reloadPage } from '../../platform/page';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { TEXT } from '../text';
import type * as Screen from './OwnMaps';

/** Set while the screen is open, to what was last dropped on the page. */
const visit = signal<readonly Dropped[]>();

export function openOwnMaps(): void {
  visit.value = [];
}

function close(): void {
  visit.value = undefined;
}

/** Fetches the screen of imported maps when it is first wanted: by its button, or by a drop. */
export function OwnMapsDoor({ app }: { app: App }): JSX.Element | null {
  const [screen, setScreen] = useState<typeof Screen | 'failed'>();
  const [isHovering, setHovering] = useState(false);
  const dropped = visit.value;
  useEffect(() => listenForDrops(setHovering, (files) => (visit.value = files)), []);
  useEffect(() => {
    if (!dropped) return;
    app.suspend();
    import('./OwnMaps').then(setScreen, () => setScreen('failed'));
  }, [app, dropped]);

  if (!dropped || !screen) return null;
  if (screen !== 'failed')
    return <screen.OwnMaps app={app} dropped={dropped} isHovering={isHovering} onClose={close} />;
  const actions = (
    <>
      <Button colour="green" onPress={reloadPage}>
        {TEXT.retry}
      </Button>
      <Button onPress={close}>{TEXT.close}</Button>
    </>
  );
  return (
    <Dialog title={TEXT.downloadFailed} colour="red" onDismiss={close} actions={actions}>
      {TEXT.downloadFailedDetail('OwnMaps.js')}
    </Dialog>
  );
}
