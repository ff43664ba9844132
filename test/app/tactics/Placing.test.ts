import { expect, test } from 'vitest';
import { sitAt } from './table';

const WOOD = `
  . . . . . . . . . . .
  . K . . . . . . . . L
  . . . . T T T . . . .
  . p . . T T T . . . .
  . . . . T T T . . . .
  . k . . . . . . . . .`;

test.each(['tower', 'house'])('a new %s ghost starts where it fits', (kind) => {
  const { table, wait } = sitAt(WOOD, { device: 'touch' });
  Object.assign(table.battle.stock, { wood: 99, stone: 99 });
  table.camera.cellAt = () => ({ x: 5, y: 3 });
  wait(1);
  table.buildMode.holdGhost(kind);
  expect(table.buildMode.placing.plots.map(({ refusal }) => refusal)).toEqual([undefined]);
});
