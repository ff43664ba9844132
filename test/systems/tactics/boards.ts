import { placeMarks } from '../../../src/systems/tactics/combat/marks';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { BUILDABLE } from '../../../src/systems/tactics/content/buildings';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { addEnemy } from '../../../src/systems/tactics/spawn';
import { createCell } from '../../../src/systems/tactics/terrain/board';
import { playOut, tickBattle } from '../../../src/systems/tactics/tick';

// A board is drawn as cells with spaces between. Each is a level, if it is not 0, and then a sign.
const GROUND = { '~': 'water', '@': 'water', '%': 'rough', '=': 'road' };
const RAMPS = { '>': 0, v: 1, '<': 2, '^': 3 };
const SIGNS = {
  buildings: {
    K: 'keep',
    E: 'beacon',
    H: 'house',
    O: 'storehouse',
    '#': 'wall',
    G: 'gate',
    X: 'spikes',
    A: 'tower',
    B: 'ballista',
    U: 'catapult',
    S: 'shrine',
    P: 'springPlate',
    F: 'brazier',
    Y: 'oilBarrel',
  },
  heroes: { k: 'knight', r: 'ranger', w: 'warden', h: 'harpooner', a: 'alchemist', j: 'mason' },
  workers: { p: 'worker' },
  deposits: { T: 'tree', R: 'rock' },
  salvage: { c: 'crate', C: 'chest', D: 'bell' },
  landings: { L: 'landing', N: 'nest' },
  enemies: {
    z: 'shambler',
    f: 'sprinter',
    b: 'brute',
    s: 'spitter',
    m: 'climber',
    d: 'shieldbearer',
    o: 'bloater',
    u: 'drummer',
    n: 'crow',
    M: 'mireKing',
    Z: 'slagRam',
    Q: 'paleQueen',
  },
};

export function missionOn(drawing, more = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const spots = rows.flatMap((row, y) =>
    row.map((cell, x) => ({ x, y, sign: cell.at(-1), level: Number(cell.slice(0, -1)) })),
  );
  const cells = spots.map(({ sign, level }) =>
    createCell(GROUND[sign] ?? 'grass', level, RAMPS[sign] ?? null),
  );
  const placed = Object.entries(SIGNS).map(([group, kinds]) => [
    group,
    spots
      .filter(({ sign }) => kinds[sign])
      .map(({ x, y, sign }) => ({
        x,
        y,
        kind: kinds[sign],
        facing: 0,
        name: '',
        ...(sign === 'N' && { nest: true }),
      })),
  ]);
  return {
    name: 'Test',
    aim: 'hold',
    boat: spots.filter(({ sign }) => sign === '@').map(({ x, y }) => ({ x, y }))[0],
    board: { width: rows[0].length, height: rows.length, cells },
    // One straggler that never lands keeps the night going.
    waves: [[{ kind: 'shambler', landing: 0, round: 99 }], []],
    stock: { wood: 100, stone: 100 },
    buildable: BUILDABLE,
    ...Object.fromEntries(placed),
    ...more,
  };
}

export const dayOn = (drawing, more = {}) => createBattle(missionOn(drawing, more), 'normal');

/** The player's first turn, with the heroes drawn and the enemies' marks placed. */
export function nightOn(drawing, more = {}) {
  const battle = dayOn(drawing, more);
  Object.assign(battle, { phase: 'night', round: 1 });
  for (const enemy of missionOn(drawing).enemies) addEnemy(battle, enemy.kind, enemy);
  for (const hero of battle.heroes) hero.drawn = true;
  placeMarks(battle);
  return battle;
}

/** Gives a command that must be taken, plays out what follows at night, and returns the events. */
export function order(battle, command) {
  const events = [];
  const refusal = execute(battle, command, events);
  if (refusal) throw new Error(`${command.type} was refused: ${refusal}`);
  playOut(battle, events);
  return events;
}

export function run(battle, ticks) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) tickBattle(battle, events);
  return events;
}

/** Ticks until something holds, and says how many ticks that took. */
export function runUntil(battle, holds, most = 5000) {
  for (let ticks = 0; ticks <= most; ticks++) {
    if (holds()) return ticks;
    tickBattle(battle, []);
  }
  throw new Error(`Still not so after ${most} ticks: ${holds}`);
}

export const at = (x, y) => ({ x, y });
export const move = (unit, ...waypoints) => ({ type: 'move', unit: unit.id, waypoints });
export const act = (hero, action, { x, y }) => ({
  type: 'act',
  hero: hero.id,
  action,
  at: { x, y },
});
export const stance = (hero, drawn) => ({ type: 'stance', hero: hero.id, drawn });
export const build = (kind, x, y, facing = 0) => ({ type: 'build', kind, at: { x, y }, facing });
export const END_TURN = { type: 'endTurn' };

/** The harm in some events, as a transcript. */
export function harmsIn(events) {
  return events
    .filter(({ type }) => type === 'harmed')
    .map(({ at, harm }) =>
      [`${at.x},${at.y}`, harm.cause, harm.amount, ...(harm.edges ?? [])].join(' '),
    );
}

/** Draws some cells of a board as `o`, for comparing with a drawing. */
export function drawCells({ board }, cells) {
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) =>
      cells.some((cell) => cell.x === x && cell.y === y) ? 'o' : '.',
    ).join(' '),
  );
}

/** What some events did to the board, a line each. */
export function storyOf(events) {
  const cell = ({ x, y }) => `${x},${y}`;
  const lines = {
    harmed: (event) => harmsIn([event])[0],
    healed: ({ at, amount }) => `${cell(at)} healed ${amount}`,
    shoved: ({ from, to }) => `${cell(from)} shoved to ${cell(to)}`,
    statusApplied: ({ at, status }) => `${cell(at)} ${status}`,
    groundChanged: ({ at, kind }) => `${cell(at)} ground ${kind ?? 'clear'}`,
    built: ({ building }) => `${cell(building)} ${building.kind}`,
    slain: ({ enemy }) => `${enemy.kind} slain`,
  };
  return events.flatMap((event) => lines[event.type]?.(event) ?? []);
}
