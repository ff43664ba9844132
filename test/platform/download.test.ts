import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  CodeFailure,
  downloadCode,
  DownloadFailure,
  downloadText,
} from '../../src/platform/download';
import { STALL_SECONDS } from '../../src/platform/stall';

/** The responses asked for so far, whose bytes come only when the test sends them. */
let lines;

beforeEach(() => {
  vi.useFakeTimers();
  lines = [];
  vi.stubGlobal('fetch', async (url, { signal }) => {
    signal.throwIfAborted();
    const start = (body) => {
      signal.addEventListener('abort', () => body.error(signal.reason));
      const send = (text) => body.enqueue(new TextEncoder().encode(text));
      lines.push({ url, signal, body, send });
    };
    return new Response(new ReadableStream({ start }));
  });
  vi.stubGlobal('document', { querySelectorAll: () => [{ href: 'late.js' }] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

function follow(download) {
  const outcome = { now: 'pending' };
  const settle = (result) => (outcome.now = result);
  download.then(settle, settle);
  return outcome;
}

async function trickle(line, text) {
  for (const letter of text) {
    line.send(letter);
    await wait(STALL_SECONDS - 1);
  }
}

test('a file that stops half-way fails, by its name, and lets its connection go', async () => {
  const outcome = follow(downloadText('a.tmj'));
  await trickle(lines[0], 'ab');
  expect(outcome.now).toBe('pending');
  await wait(1);
  expect(outcome.now).toEqual(new DownloadFailure('a.tmj'));
  expect(lines.map(({ signal }) => signal.aborted)).toEqual([true]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a slow file arrives whole, and so does one that has queued behind it', async () => {
  const outcomes = [follow(downloadText('slow')), follow(downloadText('queued'))];
  await trickle(lines[0], 'déjà vu');
  lines[1].send('next');
  for (const { body } of lines) body.close();
  await wait(0);
  expect(outcomes).toEqual([{ now: 'déjà vu' }, { now: 'next' }]);
});

test('a file that is cut off is asked for once more', async () => {
  const outcome = follow(downloadText('a'));
  for (const attempt of [0, 1]) {
    lines[attempt].body.error(new TypeError('Connection reset'));
    await wait(0);
  }
  expect([outcome.now, lines.length]).toEqual([new DownloadFailure('a'), 2]);
});

test('late code is waited for while its bytes come, and no longer', async () => {
  const outcome = follow(downloadCode('late.js', new Promise(() => undefined)));
  await wait(STALL_SECONDS - 1);
  await trickle(lines[0], 'slowly');
  expect(outcome.now).toBe('pending');
  await wait(1);
  expect(outcome.now).toBeInstanceOf(CodeFailure);
});

test('code that comes in good time is fetched only once', async () => {
  const outcome = follow(downloadCode('quick.js', Promise.resolve('module')));
  await wait(STALL_SECONDS);
  expect([outcome.now, lines]).toEqual(['module', []]);
});
