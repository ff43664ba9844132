import { expect, it } from 'vitest';
import { cropped } from '../../../src/scenes/drawing/Clip';

it('crops a frame without moving what is left of it about the pivot', () => {
  const size = { width: 80, height: 40, pivotX: 40, pivotY: 30 };
  const frame = { texture: 1, ...size, u0: 400, v0: 0, u1: 801, v1: 400 };
  expect(cropped(frame, { left: 0.25, top: 0.5, right: 0.75, bottom: 1 })).toEqual({
    ...{ texture: 1, width: 40, height: 20, pivotX: 20, pivotY: 10 },
    ...{ u0: 500, v0: 200, u1: 701, v1: 400 },
  });
});
