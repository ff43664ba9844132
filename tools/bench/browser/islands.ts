import { Projection } from '../../../src/app/tactics/Projection';
import { FIRST_VERSION } from '../../../src/systems/catalog/version';
import { itemAt } from '../../../src/systems/core/lists';
import type { Point } from '../../../src/systems/core/point';
import { noiseAt } from '../../../src/systems/core/random';
import { packBattle } from '../../../src/systems/progress/packedBattle';
import { createSave, encodeSave } from '../../../src/systems/progress/save';
import { keepBattle } from '../../../src/systems/progress/savedBattles';
import type { Battle } from '../../../src/systems/tactics/battle';
import { BUILDABLE } from '../../../src/systems/tactics/content/buildings';
import { dealtEnemies } from '../../../src/systems/tactics/content/enemies';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { dealWave } from '../../../src/systems/tactics/dealing/dealWave';
import { vitalBuildings } from '../../../src/systems/tactics/lookup';
import type { Mission } from '../../../src/systems/tactics/mission';
import { beginNight } from '../../../src/systems/tactics/phases/dusk';
import { addEnemy, addWorker } from '../../../src/systems/tactics/spawn';
import { cellAt, createCell, type Cell } from '../../../src/systems/tactics/terrain/board';

export const RESUME_QUERY = 'mode=tactics&resume=bench';

/** Cells from the middle. */
const WALL = 9;
const FIELD = 13;
/** More units than this do not fit in the field, and are spread over the whole island. */
const CROWD = 250;
/** What a 1280×720 screen opens at. */
const ZOOM = 0.66;

type Structure = Mission['buildings'][number];

/** Terrain goes by its place from the middle, so islands of all sizes look the same there. */
function cellFor({ x, y }: Point, half: number): Cell {
  const ring = Math.max(Math.abs(x), Math.abs(y));
  if (ring >= half - 1) return createCell('water', 0);
  if (ring === half - 2) return createCell('sand', 0);
  if (x === 0 || y === 0) return createCell('road', 0);
  const level = ring > WALL + 1 && noiseAt(x >> 2, y >> 2, 1) < 0.3 ? 1 : 0;
  return createCell(noiseAt(x >> 1, y >> 1, 2) < 0.12 ? 'rough' : 'grass', level);
}

/** A hundred buildings: a keep, a wall with four gates, and a town within. */
function townAt(middle: number, offsets: readonly Point[]): Structure[] {
  const put = (kind: Structure['kind'], x: number, y: number): Structure => ({
    kind,
    x: middle + x,
    y: middle + y,
    facing: 0,
  });
  const quarters = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
  return [
    put('keep', 0, 0),
    ...offsets
      .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === WALL)
      .map(({ x, y }) => put(x === 0 || y === 0 ? 'gate' : 'wall', x, y)),
    ...quarters.flatMap(({ x, y }) => [
      put('tower', 8 * x, 8 * y),
      put('tower', 8 * x, 2 * y),
      put('tower', 2 * x, 8 * y),
      put('spikes', 10 * x, y),
      put('house', 6 * x, 6 * y),
      put('ballista', 6 * x, 3 * y),
    ]),
    put('storehouse', 3, -4),
    put('catapult', -3, 4),
    put('shrine', 3, 4),
  ];
}

const DEALT_KINDS = dealtEnemies(FIRST_VERSION).map(({ kind }) => kind);

function missionOn(side: number): Mission {
  const middle = side / 2;
  const offsets = Array.from({ length: side * side }, (_, index) => ({
    x: (index % side) - middle,
    y: Math.floor(index / side) - middle,
  }));
  const isWild = ({ x, y }: Point): boolean =>
    Math.max(Math.abs(x), Math.abs(y)) > WALL + 2 && cellFor({ x, y }, middle).ground === 'grass';
  return {
    name: 'Crowd',
    region: 'meadow',
    aim: 'hold',
    board: { width: side, height: side, cells: offsets.map((at) => cellFor(at, middle)) },
    buildings: townAt(middle, offsets),
    heroes: [
      { kind: 'knight', x: middle + 3, y: middle },
      { kind: 'ranger', x: middle, y: middle + 3 },
    ],
    workers: [],
    deposits: offsets
      .filter((at) => isWild(at) && noiseAt(at.x, at.y, 3) < 0.1)
      .map(({ x, y }) => ({
        kind: noiseAt(x, y, 4) < 0.75 ? 'tree' : 'rock',
        x: middle + x,
        y: middle + y,
      })),
    salvage: [],
    landings: [{ name: 'east', x: side - 2, y: middle }],
    waves: [
      DEALT_KINDS.map((kind) => ({ kind, landing: 0, round: 1 })),
      dealWave('crowd', FIRST_VERSION, 2, 1),
    ],
    stock: { wood: 0, stone: 0 },
    buildable: BUILDABLE,
  };
}

/** Nobody fights back in a benchmark, so the fort must be unable to fall if a night is to play on. */
export function makeSturdy(battle: Battle): void {
  for (const sturdy of [...battle.heroes, ...vitalBuildings(battle)]) sturdy.health = 9999;
}

/** A walled town with this many units in sight of it: workers by day, and the horde at night. */
export function crowdedIsland(
  side: number,
  units: number,
  phase: 'day' | 'night',
): { battle: Battle; save: string } {
  const mission = missionOn(side);
  const battle = createBattle(mission, 'easy');
  const middle = side / 2;
  const field = units > CROWD ? middle : FIELD;
  const free = battle.board.cells
    .map((_, index) => ({ x: index % side, y: Math.floor(index / side) }))
    .filter((at) => {
      const ring = Math.max(Math.abs(at.x - middle), Math.abs(at.y - middle));
      const isInBand = ring <= field && ring > (phase === 'day' ? 3 : WALL + 1);
      return isInBand && cellAt(battle.board, at).passage === 'all';
    })
    .sort((a, b) => noiseAt(a.x - middle, a.y - middle) - noiseAt(b.x - middle, b.y - middle));
  const wanted = units - battle.heroes.length - (phase === 'day' ? battle.workers.length : 0);
  for (let index = 0; index < wanted; index++) {
    const at = itemAt(free, index);
    if (phase === 'day') addWorker(battle, at);
    else addEnemy(battle, itemAt(DEALT_KINDS, index % DEALT_KINDS.length), at);
  }
  if (phase === 'night') {
    makeSturdy(battle);
    // A last night has no dawn.
    battle.waves.length = 1;
    beginNight(battle, []);
  }

  return { battle, save: saveWith(mission, battle) };
}

/** A save that opens this battle at `RESUME_QUERY`, on the middle of its island. */
export function saveWith(mission: Mission, battle: Battle): string {
  const centre = new Projection(0).toWorld(battle.board.width / 2, battle.board.height / 2, 0);
  const view = { turn: 0 as const, zoom: ZOOM, centre, selected: [] };
  const save = createSave();
  keepBattle(save, {
    id: 'bench',
    revision: 1,
    route: { mode: 'tactics' },
    name: mission.name,
    day: 1,
    isNight: battle.phase === 'night',
    state: packBattle({
      mission,
      battle: { ...battle, foundingWorkers: battle.workers.length },
      undoPoints: [],
      view,
    }),
  });
  return encodeSave(save);
}
