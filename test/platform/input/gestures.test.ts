import { expect, test } from 'vitest';
import { GestureRecogniser } from '../../../src/platform/input/gestures';

function hand() {
  const gestures = [];
  const recogniser = new GestureRecogniser((gesture) => gestures.push(gesture));
  return {
    gestures,
    recogniser,
    down: (id, x, y, button = 'primary') =>
      recogniser.down(id, { from: { x, y }, device: 'touch', button, shift: false }),
    move: (id, x, y) => recogniser.move(id, { x, y }),
    up: (id, x, y) => recogniser.up(id, { x, y }),
    kinds: () => gestures.map(({ kind }) => kind),
    swipes: () => gestures.flatMap(({ direction }) => direction ?? []),
  };
}

test('a press that barely moves is a tap where it began', () => {
  const { down, move, up, gestures } = hand();
  down(1, 100, 100);
  move(1, 104, 103);
  up(1, 104, 103);
  expect(gestures).toMatchObject([{ kind: 'tap', press: { from: { x: 100, y: 100 } } }]);
});

test('a swipe fires before the finger lifts, and once however long it is', () => {
  const { down, move, up, swipes, kinds } = hand();
  down(1, 100, 100);
  move(1, 125, 104);
  expect(swipes()).toEqual(['right']);
  move(1, 200, 110);
  move(1, 300, 110);
  up(1, 300, 110);
  expect(swipes()).toEqual(['right']);
  expect(kinds()).not.toContain('tap');
});

test('a clear change of direction is a second swipe, but the hook of a lifting thumb is not', () => {
  const { down, move, swipes } = hand();
  down(1, 100, 300);
  move(1, 160, 300);
  move(1, 162, 270);
  expect(swipes()).toEqual(['right']);
  move(1, 162, 230);
  expect(swipes()).toEqual(['right', 'up']);
});

test('a short flick counts on release, even if no move was reported', () => {
  const { down, up, swipes } = hand();
  down(1, 100, 100);
  up(1, 100, 115);
  expect(swipes()).toEqual(['down']);
});

test('a drag reports every pixel from where it began', () => {
  const { down, move, gestures } = hand();
  down(1, 0, 0);
  for (const x of [4, 8, 12, 30]) move(1, x, 0);
  expect(gestures.flatMap(({ by }) => by?.x ?? [])).toEqual([12, 18]);
});

test('a second finger turns a drag into a zoom, and the finger left over does nothing', () => {
  const { down, move, up, gestures, kinds } = hand();
  down(1, 100, 100);
  move(1, 88, 100);
  down(2, 188, 100);
  move(2, 288, 100);
  up(2, 288, 100);
  move(1, 10, 10);
  up(1, 10, 10);
  expect(kinds()).toEqual(['dragStart', 'drag', 'dragCancel', 'zoom']);
  expect(gestures.at(-1)).toMatchObject({ scale: 2, at: { x: 138, y: 100 }, by: { x: 50, y: 0 } });
});

test('a cancelled touch is no tap, and the next touch works', () => {
  const { down, up, recogniser, kinds } = hand();
  down(1, 100, 100);
  recogniser.reset();
  up(1, 100, 100);
  expect(kinds()).toEqual([]);
  down(2, 50, 50);
  up(2, 50, 50);
  expect(kinds()).toEqual(['tap']);
});

test('a lost release does not jam input', () => {
  const { down, up, kinds } = hand();
  down(1, 100, 100);
  down(1, 50, 50);
  up(1, 50, 50);
  expect(kinds()).toEqual(['tap']);
});

test('only the primary button swipes', () => {
  const { down, move, swipes, kinds } = hand();
  down(1, 0, 0, 'middle');
  move(1, 90, 0);
  expect(kinds()).toContain('drag');
  expect(swipes()).toEqual([]);
});
