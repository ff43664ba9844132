import { signal } from '@preact/signals';
import { App } from '../../src/app/App';
import type { SessionContext } from '../../src/app/Session';

/** An app with no page and no storage, in which the bots play. */
export function botContext({ width = 1280, height = 720, probe = false } = {}): SessionContext {
  const nothing = (): undefined => undefined;
  return new App({
    flags: { autopilot: true, probe, debug: false },
    store: { read: nothing, write: () => true },
    viewport: signal({ width, height, ratio: 1 }),
    showRoute: nothing,
    resetGestures: nothing,
    loadTacticsViews: () => Promise.resolve(),
    loadVentureViews: () => Promise.resolve(),
    photograph: nothing,
  });
}
