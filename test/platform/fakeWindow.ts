import { onTestFinished, vi } from 'vitest';

/** Stands in for the window's events and for the named globals, until the test ends. Gives a sender. */
export function fakeWindow(globals = {}) {
  const window = new EventTarget();
  class KeyboardEvent extends Event {}
  const all = {
    addEventListener: window.addEventListener.bind(window),
    KeyboardEvent,
    HTMLInputElement: class {},
    HTMLButtonElement: class {},
    navigator: {},
    ...globals,
  };
  for (const [name, value] of Object.entries(all)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return (type, fields = {}) => {
    const Kind = type.startsWith('key') ? KeyboardEvent : Event;
    window.dispatchEvent(Object.assign(new Kind(type), fields));
  };
}
