import { Deflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { SIDES } from '../core/compass';
import { itemAt } from '../core/lists';
import { onceEach } from '../core/onceEach';
import { packMission, unpackMission } from '../maps/own/packedMission';
import type { Battle } from '../tactics/battle';
import type { Mission } from '../tactics/mission';
import type { Board } from '../tactics/terrain/board';
import { BattleSchema, CellSchema } from './battleSchema';

/** Several times what the largest map needs. A state that inflates past it is cut short. */
const MOST_BYTES = 8_000_000;

/** About a millisecond's work. */
const A_STEP = { cells: 1024, bytes: 16_384 };

const Finite = v.pipe(v.number(), v.finite());

const ViewSchema = v.object({
  turn: v.picklist(SIDES),
  zoom: Finite,
  centre: v.object({ x: Finite, y: Finite }),
  selected: v.array(Finite),
});

const BoardSchema = v.object({ kinds: v.array(CellSchema), cells: v.array(Finite) });

const StateSchema = v.object({
  mission: v.unknown(),
  boards: v.array(BoardSchema),
  battles: v.array(BattleSchema),
  view: ViewSchema,
});

export type BattleView = v.InferOutput<typeof ViewSchema>;

/** Everything that puts a player back where they were. */
export interface Sitting {
  /** As it began, so that a battle outlives a change to its map. */
  readonly mission: Mission;
  readonly battle: Battle;
  readonly undoPoints: readonly Battle[];
  readonly view: BattleView;
}

/** Each distinct cell once, and for every place the index of its cell. */
type PackedBoard = v.InferOutput<typeof BoardSchema>;

const packedBoards = new WeakMap<Board, PackedBoard>();

function* packBoard(board: Board): Generator<void, PackedBoard> {
  const known = packedBoards.get(board);
  if (known) return known;
  const packed: PackedBoard = { kinds: [], cells: [] };
  const indexes = new Map<string, number>();
  for (const cell of board.cells) {
    const key = Object.values(cell).join();
    const index = indexes.get(key) ?? packed.kinds.push(cell) - 1;
    indexes.set(key, index);
    if (packed.cells.push(index) % A_STEP.cells === 0) yield;
  }
  packedBoards.set(board, packed);
  return packed;
}

const packMissionOnce = onceEach(packMission);

/** Packs the sitting as it is at the first step, a little at each, so that play need not stall. */
export function* packInSteps({
  mission,
  battle,
  undoPoints,
  view,
}: Sitting): Generator<void, string> {
  const battles = [battle, ...undoPoints];
  const boards = [...new Set(battles.map(({ board }) => board))];
  const moving = JSON.stringify({
    battles: battles.map((each) => ({ ...each, board: boards.indexOf(each.board) })),
    view,
  });
  yield;
  // A board is never changed, only replaced, so these can wait.
  const fixed = { mission: packMissionOnce(mission), boards: [] as PackedBoard[] };
  yield;
  for (const board of boards) fixed.boards.push(yield* packBoard(board));
  const bytes = strToU8(`${JSON.stringify(fixed).slice(0, -1)},${moving.slice(1)}`);
  let packed = '';
  const deflate = new Deflate({ level: 3 }, (chunk) => (packed += strFromU8(chunk, true)));
  for (let from = 0; from < bytes.length; from += A_STEP.bytes) {
    yield;
    deflate.push(bytes.subarray(from, from + A_STEP.bytes), from + A_STEP.bytes >= bytes.length);
  }
  yield;
  return btoa(packed);
}

export function packBattle(sitting: Sitting): string {
  const steps = packInSteps(sitting);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function readState(text: string): Sitting | undefined {
  const bytes = inflateSync(strToU8(atob(text), true), { out: new Uint8Array(MOST_BYTES) });
  const state = v.parse(StateSchema, JSON.parse(strFromU8(bytes)));
  const mission = unpackMission(state.mission);
  if (!mission) return undefined;
  const { width, height } = mission.board;
  const boards = state.boards.map(({ kinds, cells }): Board => ({
    width,
    height,
    cells: mission.board.cells.map((_, place) => itemAt(kinds, itemAt(cells, place))),
  }));
  const [battle, ...undoPoints] = state.battles.map((each) => ({
    ...each,
    board: itemAt(boards, each.board),
  }));
  if (!battle) return undefined;
  const endlessSeed = battle.endlessSeed ?? undefined;
  return { mission: { ...mission, endlessSeed }, battle, undoPoints, view: state.view };
}

/** Undefined if the text is damaged. */
export function unpackBattle(text: string): Sitting | undefined {
  try {
    return readState(text);
  } catch {
    return undefined;
  }
}
