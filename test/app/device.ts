import { signal } from '@preact/signals';
import { Profile } from '../../src/app/Profile';
import { ProgressTracker } from '../../src/app/progress/ProgressTracker';

/** One browser's storage. Each `openTab` gives what a session needs of a page on it. */
export function newDevice(texts = {}) {
  const store = {
    read: (key) => texts[key],
    write(key, text) {
      texts[key] = text;
      return true;
    },
  };
  function openTab(flags = {}) {
    const notices = [];
    const report = (notice) => notices.push(notice);
    const profile = new Profile(store, report);
    const tab = {
      flags,
      profile,
      progressTracker: new ProgressTracker(profile),
      viewport: signal({ width: 1280, height: 720, ratio: 1 }),
      heldKeys: new Set(),
      notices,
      report,
      showRoute: (route) => (tab.route = route),
    };
    return tab;
  }
  return { texts, openTab };
}
