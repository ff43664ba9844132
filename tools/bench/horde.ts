import { parseArgs } from 'node:util';
import type { EnemyKind } from '../../src/systems/catalog/enemies';
import { itemAt, keysOf } from '../../src/systems/core/lists';
import { createStream, nextInteger, noiseAt } from '../../src/systems/core/random';
import type { Battle } from '../../src/systems/tactics/battle';
import { marchingOrder, planMoves } from '../../src/systems/tactics/combat/hordePlan';
import { placeMarks } from '../../src/systems/tactics/combat/marks';
import { createBattle } from '../../src/systems/tactics/createBattle';
import type { Mission } from '../../src/systems/tactics/mission';
import { addEnemy } from '../../src/systems/tactics/spawn';
import { cellAt, createCell } from '../../src/systems/tactics/terrain/board';
import { cpuTime, rounded, runCommand, type Report } from './benchmark';

const SIDES = [40, 64, 128];
const HORDES = { few: 50, many: 500 };
const MOST_RATIO = 10;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 21;
const KINDS: EnemyKind[] = [
  'shambler',
  'sprinter',
  'brute',
  'spitter',
  'climber',
  'shieldbearer',
  'bloater',
];
const WALL_RADIUS = 6;

/** A walled keep with towers and heroes, in the middle of a plain with ponds and rough ground. */
function fortOn(side: number): Mission {
  const middle = side / 2;
  const spots = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    return { x, y, ring: Math.max(Math.abs(x - middle), Math.abs(y - middle)) };
  });
  const cells = spots.map(({ x, y, ring }) => {
    const chance = ring > WALL_RADIUS + 1 ? noiseAt(x >> 1, y >> 1) : 1;
    return createCell(chance < 0.08 ? 'water' : chance < 0.3 ? 'rough' : 'grass', 0, null);
  });
  const at = (x: number, y: number): { x: number; y: number } => ({ x: middle + x, y: middle + y });
  return {
    name: 'Horde',
    region: 'meadow',
    aim: 'hold',
    board: { width: side, height: side, cells },
    buildings: [
      { kind: 'keep', ...at(0, 0), facing: 0 },
      ...[at(4, 4), at(-4, 4), at(4, -4), at(-4, -4)].map(
        (spot) => ({ kind: 'tower', ...spot, facing: 0 }) as const,
      ),
      ...spots
        .filter(({ ring }) => ring === WALL_RADIUS)
        .map(({ x, y }) => ({ kind: 'wall', x, y, facing: 0 }) as const),
    ],
    heroes: [
      { kind: 'knight', ...at(5, 0) },
      { kind: 'ranger', ...at(-5, 0) },
    ],
    workers: [],
    deposits: [],
    salvage: [],
    landings: [],
    waves: [],
    stock: { wood: 0, stone: 0 },
    buildable: [],
  };
}

/** Scatters enemies of each kind in turn outside the wall. */
function besieged(side: number, count: number): Battle {
  const battle = createBattle(fortOn(side), 'normal');
  const random = createStream('horde', 'places');
  const taken = new Set<number>();
  while (taken.size < count) {
    const at = { x: nextInteger(random, 0, side - 1), y: nextInteger(random, 0, side - 1) };
    const isOutside = Math.max(Math.abs(at.x - side / 2), Math.abs(at.y - side / 2)) > WALL_RADIUS;
    const index = at.y * side + at.x;
    if (!isOutside || taken.has(index) || cellAt(battle.board, at).passage !== 'all') continue;
    addEnemy(battle, itemAt(KINDS, taken.size % KINDS.length), at);
    taken.add(index);
  }
  return battle;
}

function medianOf(values: readonly number[]): number {
  return itemAt(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
}

function timeOn(side: number): { fewMs: number; manyMs: number; ratio: number; moving: number } {
  const battles = { few: besieged(side, HORDES.few), many: besieged(side, HORDES.many) };
  const times = { few: [] as number[], many: [] as number[] };
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const horde of keysOf(HORDES)) {
      const battle = battles[horde];
      // A new board has no flow fields yet, as after any building falls.
      battle.board = { ...battle.board };
      for (const enemy of battle.enemies) enemy.path = [];
      const ms = cpuTime(() => {
        planMoves(battle, marchingOrder(battle));
        placeMarks(battle);
      });
      if (round >= 0) times[horde].push(ms);
    }
  }
  const [fewMs, manyMs] = [medianOf(times.few), medianOf(times.many)];
  return {
    fewMs: rounded(fewMs),
    manyMs: rounded(manyMs),
    ratio: rounded(manyMs / fewMs),
    moving: battles.many.enemies.filter(({ path }) => path.length > 0).length,
  };
}

function measure(): Report {
  parseArgs({ options: { json: { type: 'boolean' } } });
  const rows = Object.fromEntries(SIDES.map((side) => [`${side}×${side}`, timeOn(side)]));
  const ratio = Math.max(...Object.values(rows).map((row) => row.ratio));
  const verdict = {
    what: `planning for ${HORDES.many} enemies against ${HORDES.few}`,
    measured: `${ratio}×`,
    target: `at most ${MOST_RATIO}×`,
    holds: ratio <= MOST_RATIO,
  };
  return { rows, verdicts: [verdict], json: { ratio, boards: rows } };
}

await runCommand('npm run bench:horde -- [--json]', measure);
