import { computed, signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catchBackButton } from '../../src/platform/history';
import { fakeWindow } from './fakeWindow';

/** A page this many steps deep, in a browser that skips history entries by Chromium's rules. */
function openInChrome(steps) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const states = [null];
  let index = 0;
  let hasGesture = false;
  let isSkipped = false;
  function go(by) {
    if (index + by >= states.length) return;
    index += by;
    hasGesture = false;
    send(index < 0 ? 'pagehide' : 'popstate');
  }
  const history = {
    get state() {
      return states[index];
    },
    pushState(state) {
      isSkipped ||= !hasGesture;
      states.splice(++index, Infinity, state);
    },
    replaceState: (state) => (states[index] = state),
    back: () => setTimeout(() => go(-1)),
    forward: () => setTimeout(() => go(1)),
  };
  const send = fakeWindow({ history, location: { pathname: '/', search: '' } });
  const depth = signal(steps);
  catchBackButton(computed(() => (depth.value > 0 ? () => depth.value-- : undefined)));
  return {
    depth,
    states,
    send,
    tap() {
      [hasGesture, isSkipped] = [true, false];
      send('click');
      vi.runAllTimers();
    },
    back() {
      vi.runAllTimers();
      go(isSkipped ? -index - 1 : -1);
      vi.runAllTimers();
      return index < 0 ? 'left' : depth.value;
    },
  };
}

test('Back after Back, with no touch between, takes every step and only then leaves', () => {
  const { tap, back, states } = openInChrome(3);
  tap();
  expect([back(), back(), back(), back()]).toEqual([2, 1, 0, 'left']);
  expect(states).toHaveLength(2);
});

test('a step that comes with no gesture, as when Esc resumes, is still taken', () => {
  const { tap, back, send, depth } = openInChrome(1);
  tap();
  expect(back()).toBe(0);
  send('keydown', { key: 'Escape' });
  depth.value = 1;
  expect([back(), back()]).toEqual([0, 'left']);
});

test('a visitor who has touched nothing keeps their history', () => {
  const { back, send, states } = openInChrome(2);
  send('keydown', { key: 'ArrowLeft', altKey: true });
  expect([states.length, back()]).toEqual([1, 'left']);
});
