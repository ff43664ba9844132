import { afterEach, expect, it } from 'vitest';
import { isMotionReduced } from '../../src/platform/presentation';
import { CameraRig } from '../../src/scenes/runner/CameraRig';
import { createRun } from '../../src/systems/runner/run';
import { sitAt } from '../app/tactics/parts';

afterEach(() => (isMotionReduced.value = false));

it.each([false, true])('reduced %s: a stumble jolts the picture only if it may', (isReduced) => {
  isMotionReduced.value = isReduced;
  const work = new CameraRig();
  work.onEvent({ type: 'stumble' });
  work.tick(createRun('a'));
  const { x, y } = work.offset(0.3, 720);
  expect(Math.hypot(x, y) === 0).toBe(isReduced);
  expect(work.shown({ distance: 10 }, 1).distance === 10).toBe(isReduced);
});

it.each([false, true])('reduced %s: the island’s camera glides only if it may', (isReduced) => {
  isMotionReduced.value = isReduced;
  const { parts, screenOf, wait } = sitAt(`
    . . . . . . . .
    . K . . . . . .
    . . . . . . . .
    . . . . k . . .
    . . . . . . . L`);
  parts.camera.lookAt({ x: 6, y: 1 });
  wait(1);
  expect(Math.abs(screenOf(6, 1).x - 640) < 1).toBe(isReduced);
});
