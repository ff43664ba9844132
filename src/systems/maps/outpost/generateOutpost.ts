import type { Region } from '../../catalog/regions';
import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { createStream, hashText } from '../../core/random';
import { doorsteps, plotAt, workCells } from '../../tactics/building/footprint';
import type { DepositKind } from '../../tactics/content/resources';
import type { Aim, Mission } from '../../tactics/mission';
import { withCells, type Board } from '../../tactics/terrain/board';
import { cellsAround, heightOver } from '../../tactics/terrain/range';
import { regionAt } from '../../tactics/terrain/regions';
import { besides, BoardDraft, gapTo } from '../island/BoardDraft';
import { furnish } from '../island/furnish';
import { LANDSCAPES } from '../island/landscapes';
import { landingsOf, roadCellsOf, type Layout } from '../island/layout';
import { nameIsland } from '../island/names';
import { isOnLand } from '../waysOver';
import { drawOutpost, OUTPOST_SIDE } from './drawOutpost';
import type { Landform } from './landforms';
import { boardInUse, placeAim } from './placeAim';

/** Everything that decides one of an expedition's or a siege's islands. */
export interface OutpostSpec {
  readonly seed: string;
  readonly region: Region;
  readonly landform: Landform;
  readonly aim: Aim;
}

/** What an island must have to be worth fighting on. */
const LEAST = { trees: 18, rocks: 4, brinks: 6 };
/** Fighting is within this many cells of the keep's middle. */
const FIGHTING_RANGE = 7;
/** No spec has been seen to need a tenth of these. */
const MOST_TRIES = 500;

/** The cells by a road, near the keep, from which one step's shove ends in water or a fall. */
function brinksOf(board: Board, layout: Layout): Point[] {
  const roadCells = roadCellsOf(layout);
  return cellsAround(board, layout.keep, FIGHTING_RANGE).filter(
    (at) =>
      isOnLand(board, at) &&
      gapTo(roadCells, at) <= 1 &&
      besides(at).some((next) => !isOnLand(board, next) || heightOver(board, at, next) >= 2),
  );
}

/** Everyone can walk to everything that matters, and there is enough to build with and to shove off. */
function isWorthPlaying(island: Mission, layout: Layout): boolean {
  const { heroes, workers, landings, salvage, deposits, buildings } = island;
  const nests = landings.filter(({ nest }) => nest);
  const board = withCells(boardInUse(island), nests, { passage: 'none' });
  const home = regionAt(board, itemAt(heroes, 0));
  const isHome = (at: Point): boolean => regionAt(board, at) === home;
  const count = (kind: DepositKind): number =>
    deposits.filter((deposit) => deposit.kind === kind).length;
  return (
    [...heroes, ...workers, ...salvage, ...landings.filter(({ nest }) => !nest)].every(isHome) &&
    nests.every((nest) => workCells(board, nest).filter(isHome).length >= 3) &&
    buildings.every(
      (at) => doorsteps(board, plotAt(at.kind, at, at.facing)).filter(isHome).length >= 4,
    ) &&
    count('tree') >= LEAST.trees &&
    count('rock') >= LEAST.rocks &&
    brinksOf(island.board, layout).length >= LEAST.brinks
  );
}

function tryOutpost(
  { seed, region, landform, aim }: OutpostSpec,
  attempt: number,
): Mission | undefined {
  const random = createStream(seed, `outpost ${attempt}`);
  const landscape = LANDSCAPES[region];
  const draft = new BoardDraft(OUTPOST_SIDE, hashText(`${attempt} ${seed}`));
  const layout = drawOutpost(draft, random, { landform, aim }, landscape);
  const bare: Mission = {
    name: nameIsland(createStream(seed, 'name'), landscape),
    region,
    aim: 'hold',
    pace: 'brisk',
    boonsFrom: 'morning',
    board: draft.toBoard(),
    ...furnish(draft, random, layout, { ...landscape, trees: 1.5 }),
    landings: landingsOf(layout),
    waves: [],
    stock: { wood: 0, stone: 0 },
    buildable: [],
  };
  const island = placeAim(bare, layout, aim);
  return island && isWorthPlaying(island, layout) ? island : undefined;
}

/** The land and what stands on it. Whoever comes to it brings the heroes, the blueprints, the stock and the waves. */
export function generateOutpost(spec: OutpostSpec): Mission {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const island = tryOutpost(spec, attempt);
    if (island) return island;
  }
  throw new RangeError(`No island fits ${JSON.stringify(spec)}.`);
}
