import { expect, it } from 'vitest';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { bonusOf, haulFor, keepHaul, withHaul } from '../../../src/systems/progress/haul';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { FULL_LOAD } from '../../../src/systems/runner/content/cargo';
import { readFile } from 'node:fs/promises';

const NOTHING = { wood: 0, stone: 0, survivor: 0 };
const fortWith = (wood, stone, workers) =>
  ({
    stock: { wood, stone },
    workers: Array.from({ length: workers }, (_, x) => ({ x, y: 0 })),
  }) as never;

it('gives a quarter more for a full load, a share for less, and never more', () => {
  const fort = fortWith(48, 16, 4);
  expect(bonusOf(fort, FULL_LOAD)).toEqual({ wood: 12, stone: 4, workers: 1 });
  expect(bonusOf(fort, { wood: 99, stone: 99, survivor: 99 })).toEqual(bonusOf(fort, FULL_LOAD));
  expect(bonusOf(fort, { wood: 6, stone: 2, survivor: 1 })).toEqual({
    wood: 6,
    stone: 1,
    workers: 0,
  });
  expect(bonusOf(fortWith(7, 3, 3), FULL_LOAD)).toEqual({ wood: 1, stone: 0, workers: 0 });
  expect(withHaul(fort, NOTHING)).toEqual(fort);
});

it.each(MISSION_IDS)('adds to the stock of %s, and leaves the map as it was', async (id) => {
  const mission = await readMission(mapFileOf(id), (file) =>
    readFile(`public/assets/maps/${file}`, 'utf8'),
  );
  const before = structuredClone(mission);
  const { stock, workers } = withHaul(mission, FULL_LOAD);
  expect(mission).toEqual(before);
  expect(stock.wood).toBe(Math.floor(mission.stock.wood * 1.25));
  expect(workers).toHaveLength(Math.floor(mission.workers.length * 1.25));
});

it('saves the best haul for each fort', () => {
  const save = createSave();
  const good = { mission: 'a', ...FULL_LOAD };
  keepHaul(save, good);
  keepHaul(save, { mission: 'a', ...NOTHING, wood: 15 });
  expect(haulFor(save, 'b')).toBeUndefined();
  const poor = { mission: 'b', ...NOTHING };
  keepHaul(save, poor);
  expect(decodeSave(encodeSave(save)).save.hauls).toEqual([good, poor]);
});
