import { expect, test } from 'vitest';
import { PadReader } from '../../../src/platform/input/PadReader';

function takeUp() {
  const held = new Set();
  const reader = new PadReader(held);
  const read = (now, { down = [], axes = [], lean = 0 }) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    return reader.read([{ buttons, axes }], now, lean);
  };
  return { held, reader, read, tilt: (...axes) => read(0, { axes }).map(({ code }) => code) };
}

test('a held button is one press, then repeats after a wait', () => {
  const { read } = takeUp();
  const repeats = [0, 340, 350, 450, 460].map((now) => read(now, { down: [15] })[0]?.repeat);
  expect(repeats).toEqual([false, undefined, true, undefined, true]);
});

test('the left trigger is Shift', () => {
  expect(takeUp().read(0, { down: [0, 6] })[0]).toEqual({
    code: 'PadA',
    shift: true,
    repeat: false,
  });
});

test('a stick that drifts, or trembles on an edge, presses nothing more', () => {
  const { tilt } = takeUp();
  const path = [
    [0.3, 0.2],
    [0.55, 0],
    [0.45, 0],
    [0.55, 0],
    [0.6, 0.7],
    [0.1, 1],
    [0, 0],
    [0, 1],
  ];
  expect(path.map((axes) => tilt(...axes).join())).toEqual([
    '',
    'PadRight',
    '',
    '',
    '',
    'PadDown',
    '',
    'PadDown',
  ]);
});

test('with a lean, each diagonal follows a row of the board', () => {
  const codes = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map((axes) => takeUp().read(0, { axes, lean: 0.22 })[0].code);
  expect(codes).toEqual(['PadRight', 'PadDown', 'PadLeft', 'PadUp']);
});

test('the right stick is held on both axes, until the pad is pulled out', () => {
  const { held, reader, tilt } = takeUp();
  tilt(0, 0, 0.7, -0.7);
  expect([...held]).toEqual(['PadLookRight', 'PadLookUp']);
  reader.read([], 1);
  expect([...held]).toEqual([]);
});
