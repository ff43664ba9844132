import { expect, test } from 'vitest';
import { sitAt } from './parts';

const WOOD = `
  . . . . . . . . . . .
  . K . . . . . . . . L
  . . . . T T T . . . .
  . p . . T T T . . . .
  . . . . T T T . . . .
  . k . . . . . . . . .`;

test.each(['tower', 'house'])('a new %s ghost starts where it fits', (kind) => {
  const { parts, wait } = sitAt(WOOD, { device: 'touch' });
  Object.assign(parts.battle.stock, { wood: 99, stone: 99 });
  parts.camera.cellAt = () => ({ x: 5, y: 3 });
  wait(1);
  parts.buildMode.holdGhost(kind);
  expect(parts.buildMode.ghost.plots.map(({ refusal }) => refusal)).toEqual([undefined]);
});

test.each([
  ['wall', 4, 1, true],
  ['gate', 4, 1, false],
  ['wall', 6, 2, false],
])('a %s at %i, %i shuts the keep off from the trees: %s', (kind, x, y, shuts) => {
  const { parts } = sitAt(
    `. . . . ~ . . . . . T . . . .
     . K . . . . . . . . . . . . L
     . . . p ~ . . . . . . . . . .`,
    { stock: { wood: 99, stone: 99 } },
  );
  parts.buildMode.holdGhost(kind);
  parts.buildMode.ghost.moveTo({ x, y });
  expect(parts.buildMode.ghost.shutsKeepIn).toBe(shuts);
});
