import { expect, test } from 'vitest';
import { cellSeenAt } from '../../../src/app/tactics/picking';
import { Projection } from '../../../src/app/tactics/Projection';
import { groundHeight } from '../../../src/app/tactics/terrainGeometry';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { loadMission } from '../../../tools/sim/tacticsBots';
import { missionOn } from '../../systems/tactics/boards';
import { seenCells } from './seenCells';
import { sitAt } from './parts';

test.each(MISSION_IDS)(
  'every cell that can be seen on %s is picked, in all four views',
  async (id) => {
    const { board } = await loadMission(id);
    for (const turn of [0, 1, 2, 3]) {
      const projection = new Projection(turn);
      const cells = seenCells(board, turn);
      expect(cells.length).toBeGreaterThan(150);
      const picked = cells.map((cell) =>
        cellSeenAt(
          board,
          projection,
          projection.toWorld(cell.x, cell.y, groundHeight(board, cell)),
        ),
      );
      expect(picked).toEqual(cells);
    }
  },
);

test('a cell is 128 by 64 pixels, and a level 39', () => {
  const projection = new Projection(0);
  expect([projection.toWorld(1, 0, 0), projection.toWorld(0, 1, 1)]).toEqual([
    { x: 64, y: 32 },
    { x: -64, y: -7 },
  ]);
});

test('a point on a cliff’s top or face picks the cliff, not the cell behind it', () => {
  const { board } = missionOn('. .\n. 3.');
  const projection = new Projection(0);
  const hidden = projection.toWorld(0, 0, 0);
  expect(cellSeenAt(board, projection, hidden)).toEqual({ x: 1, y: 1 });
  expect(cellSeenAt(board, projection, { x: 20, y: 60 })).toEqual({ x: 1, y: 1 });
  expect(cellSeenAt(board, new Projection(2), hidden)).toEqual({ x: 0, y: 0 });
});

test('zooming holds the point under the fingers, and turning holds the middle of the screen', () => {
  const { parts, screenOf } = sitAt(Array(9).fill('. . . . . . . . .').join('\n'));
  const held = screenOf(3, 5);
  parts.camera.zoomAround(held, 1.4);
  expect(screenOf(3, 5).x).toBeCloseTo(held.x);
  expect(screenOf(3, 5).y).toBeCloseTo(held.y);
  const middle = () => parts.camera.cellAt({ x: 640, y: 360 });
  const before = middle();
  parts.camera.turn(1);
  expect(middle()).toEqual(before);
});
