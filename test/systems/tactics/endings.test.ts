import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENEMY_KINDS } from '../../../src/systems/catalog/enemies';
import { isOver } from '../../../src/systems/tactics/battle';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { addEnemy } from '../../../src/systems/tactics/spawn';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { tickBattle } from '../../../src/systems/tactics/tick';
import { check, csv, GRASS, level, point, properties, tmx } from '../maps/tiledFiles';
import { at, dayOn, END_TURN, order } from './boards';

/** Calls each night and ends each turn. Gives the number of turns that the player had. */
function sitOut(battle) {
  let turns = 0;
  while (!isOver(battle) && battle.round < 60) {
    turns += Number(isPlayersTurn(battle));
    execute(battle, battle.phase === 'day' ? { type: 'callNight' } : END_TURN, []);
    tickBattle(battle, []);
  }
  return turns;
}

const wave = (count, kind) => Array(count).fill({ kind, landing: 0, round: 1 });

test('climbers from a nest that fills its crag hatch at its foot', () => {
  const battle = dayOn(
    `
    . . . . . . .   .
    . K . k . . 15N .
    . . . . . . .   .`,
    { waves: [wave(4, 'climber')] },
  );
  const landed = order(battle, { type: 'callNight' }).filter(({ type }) => type === 'landed');
  expect(landed).toHaveLength(4);
  sitOut(battle);
  expect(battle.phase).toBe('lost');
});

test('a hero on the only landing cell has its turns, and the boats turn back after six rounds', () => {
  const battle = dayOn(
    `
    . . . ~
    . K . k
    . . . ~`,
    { waves: [wave(4, 'shambler')], landings: [{ x: 3, y: 1, name: '' }] },
  );
  expect(sitOut(battle)).toBe(6);
  expect(battle.phase).toBe('won');
});

test('a brute that cannot get past a nest gives up once the fury begins', () => {
  const battle = dayOn(
    `
    . . . k ~ ~ ~ ~
    . K . . % % % L
    . . . . ~ ~ ~ ~`,
    { waves: [wave(1, 'brute')] },
  );
  addEnemy(battle, 'nest', at(6, 1), 1);
  sitOut(battle);
  expect([battle.phase, battle.round]).toEqual(['won', 13]);
});

test('every small map is refused, or ends', async () => {
  const KINDS = ENEMY_KINDS.filter((kind) => kind !== 'nest');
  const SIDE = 7;
  const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
  const outside = cell.filter(([x, y]) => x > 2 || y > 2);
  const grid = (...values) =>
    fc.array(fc.constantFrom(...values), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
  const [ROUGH, WATER] = [GRASS + 3, GRASS + 4];
  const maps = fc.record({
    ground: grid(GRASS, GRASS, ROUGH, ROUGH, WATER),
    levels: grid(0, 0, 0, 1, 1, 2, 9),
    cells: fc.uniqueArray(outside, { minLength: 6, maxLength: 6, selector: String }),
    kinds: fc.tuple(
      fc.constantFrom('knight', 'ranger'),
      fc.constantFrom('landing', 'nest'),
      ...Array(4).fill(fc.constantFrom('nest', 'warden', 'rock', 'wall', 'spikes', 'tower')),
    ),
    aim: fc.constantFrom('hold', 'hold', 'nests'),
    groups: fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(...KINDS)), {
      minLength: 1,
      maxLength: 2,
    }),
  });
  let played = 0;
  const numRuns = 20 * Number(process.env.PROPERTY_RUNS ?? 15);
  await fc.assert(
    fc.asyncProperty(maps, async ({ ground, levels, cells, kinds, aim, groups }) => {
      const isKeep = (index) => index % SIDE < 3 && index < 3 * SIDE;
      const isHeld = (index) => isKeep(index) || cells.some(([x, y]) => y * SIDE + x === index);
      const { mission, problems } = await check({
        'map.tmx': tmx({
          attributes: { width: SIDE, height: SIDE },
          head: properties({ aim, waves: groups.map((group) => group.join(' ')).join(', ') }),
          ground: csv(ground.map((gid, index) => (gid === WATER && isHeld(index) ? GRASS : gid))),
          height: csv(levels.map((height, index) => level(isKeep(index) ? 0 : height))),
          objects:
            point('keep', 1, 1) + kinds.map((kind, index) => point(kind, ...cells[index])).join(''),
        }),
      });
      if (problems.length > 0) return;
      played++;
      const battle = createBattle(mission, 'normal');
      sitOut(battle);
      expect(isOver(battle)).toBe(true);
    }),
    { numRuns },
  );
  expect(played).toBeGreaterThan(numRuns / 10);
});
