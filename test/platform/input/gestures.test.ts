import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GestureRecogniser } from '../../../src/platform/input/gestures';

function hand({ apart = false } = {}) {
  const gestures = [];
  const recogniser = new GestureRecogniser(
    (gesture) => gestures.push(gesture),
    () => apart,
  );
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

test('in a run, a resting thumb neither stops the other nor does anything itself', () => {
  const { down, move, up, swipes, kinds } = hand({ apart: true });
  down(1, 50, 600);
  for (const [stroke, x] of [
    [2, 240],
    [3, 360],
    [4, 240],
  ]) {
    move(1, 50, 600 + 9 * (stroke - 1));
    down(stroke, 300, 600);
    move(stroke, x, 600);
    up(stroke, x, 600);
  }
  down(5, 300, 600);
  up(5, 300, 600);
  up(1, 50, 640);
  expect(swipes()).toEqual(['left', 'right', 'left']);
  expect(kinds().filter((kind) => kind !== 'swipe')).toEqual(['tap']);
});

test('in a run, a thumb that lands before the other lifts swipes too, as does the first', () => {
  const { down, move, up, swipes } = hand({ apart: true });
  down(1, 100, 600);
  move(1, 88, 600);
  down(2, 300, 600);
  up(1, 85, 600);
  move(2, 300, 560);
  up(2, 300, 550);
  expect(swipes()).toEqual(['left', 'up']);
});

test('a cancelled palm leaves the swiping finger alone', () => {
  const { down, move, recogniser, swipes } = hand({ apart: true });
  down(1, 300, 600);
  down(2, 10, 800);
  recogniser.cancel(2);
  move(1, 300, 560);
  expect(swipes()).toEqual(['up']);
});

test('a drag ends with its own mouse button, whichever others are down', () => {
  const { down, up, recogniser, gestures, kinds } = hand();
  down(1, 0, 0, 'middle');
  recogniser.moveMouse(1, { x: 40, y: 0 }, ['middle', 'primary']);
  recogniser.moveMouse(1, { x: 40, y: 0 }, ['primary']);
  recogniser.moveMouse(1, { x: 90, y: 0 }, ['primary']);
  up(1, 90, 0);
  expect(kinds()).toEqual(['dragStart', 'drag', 'dragEnd']);
  expect(gestures.at(-1).at).toEqual({ x: 40, y: 0 });
});

const place = fc.record({ x: fc.nat(90), y: fc.nat(90) });
const button = fc.constantFrom('primary', 'middle', 'secondary');
const anyHandling = fc.array(
  fc.record({
    deed: fc.constantFrom('down', 'down', 'move', 'move', 'moveMouse', 'up', 'cancel', 'reset'),
    id: fc.nat(2),
    at: place,
    pressed: button,
    held: fc.uniqueArray(button),
  }),
  { maxLength: 30, size: 'max' },
);

function handle({ down, recogniser }, deeds) {
  for (const { deed, id, at, pressed, held } of deeds) {
    if (deed === 'down') down(id, at.x, at.y, pressed);
    else if (deed === 'moveMouse') recogniser.moveMouse(id, at, held);
    else recogniser[deed](id, at);
  }
}

test('after any handling, every drag has one end, and the next tap and swipe work', () => {
  const ending = fc.constantFrom('up', 'cancel', 'reset');
  fc.assert(
    fc.property(anyHandling, fc.boolean(), ending, (deeds, apart, deed) => {
      const fingers = hand({ apart });
      const { down, up, kinds, gestures } = fingers;
      handle(fingers, [...deeds, ...[0, 1, 2].map((id) => ({ deed, id, at: { x: 0, y: 0 } }))]);
      const drags = kinds().filter((kind) => kind.startsWith('drag'));
      expect(drags.map((kind) => `${kind} `).join('')).toMatch(
        /^(dragStart (drag )+drag(End|Cancel) )*$/,
      );

      gestures.length = 0;
      down(0, 5, 5);
      up(0, 5, 5);
      down(1, 5, 5);
      up(1, 5, 50);
      expect(kinds()).toEqual(['tap', 'dragStart', 'drag', 'swipe', 'dragEnd']);
    }),
    { numRuns: 500 },
  );
});

test('in a run, a new finger swipes and taps whatever the others have done or left down', () => {
  fc.assert(
    fc.property(anyHandling, anyHandling, (before, during) => {
      const fingers = hand({ apart: true });
      const { down, move, up, gestures, kinds } = fingers;
      handle(fingers, before);
      down(7, 200, 200);
      handle(
        fingers,
        during.filter(({ deed }) => deed !== 'reset'),
      );
      gestures.length = 0;
      move(7, 200, 160);
      up(7, 200, 160);
      down(8, 200, 200);
      up(8, 200, 200);
      expect(fingers.swipes()).toEqual(['up']);
      expect(kinds().at(-1)).toBe('tap');
    }),
    { numRuns: 500 },
  );
});
