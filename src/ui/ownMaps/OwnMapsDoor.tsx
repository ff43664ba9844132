import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { listenForDrops, type Dropped } from '../../platform/fileDrop';
import { lazy } from '../kit/lazy';
import { closeSettings } from '../settings/Settings';

const OwnMaps = lazy('OwnMaps', () => import('./OwnMaps'));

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
  const [isHovering, setHovering] = useState(false);
  const dropped = visit.value;
  useEffect(
    () =>
      listenForDrops(setHovering, (files) => {
        if (files.length === 0) return;
        closeSettings();
        // Now, so that a pause menu opens under what the drop brings up.
        app.suspend();
        visit.value = files;
      }),
    [app],
  );

  if (!dropped) return null;
  return <OwnMaps app={app} dropped={dropped} isHovering={isHovering} onClose={close} />;
}
