import * as v from 'valibot';
import { SIDES } from '../core/compass';
import { itemAt } from '../core/lists';
import { onceEach } from '../core/onceEach';
import { runToEnd, type Steps } from '../core/steps';
import { packMission, unpackMission } from '../maps/own/packedMission';
import { isOver, type Battle } from '../tactics/battle';
import { BUILDING_KINDS, isVital } from '../tactics/content/buildings';
import type { Mission } from '../tactics/mission';
import type { Board } from '../tactics/terrain/board';
import { BattleSchema, CellSchema } from './battleSchema';
import type { Deeds } from './deeds';
import { deflateInSteps, inflateText } from './deflatedText';
import { indexerOf } from './indexerOf';
import { PackedWavesSchema, packWaves, unpackWaves } from './packedWaves';

/** About a millisecond's work. */
const CELLS_A_STEP = 1024;

const Finite = v.pipe(v.number(), v.finite());

const ViewSchema = v.object({
  turn: v.picklist(SIDES),
  zoom: Finite,
  centre: v.object({ x: Finite, y: Finite }),
  selected: v.array(Finite),
  speed: v.optional(v.picklist([1, 2, 4])),
});

const BoardSchema = v.object({ kinds: v.array(CellSchema), cells: v.array(Finite) });

/** What changes as a battle is played. */
const MovingSchema = v.object({
  /** The battle, and then its undo points. */
  battles: v.array(BattleSchema),
  /** Without this, each battle holds its own. */
  waves: v.optional(PackedWavesSchema),
  /** Only the first battle can have ended, and it is stored as the night in which it did. */
  ending: v.optional(
    v.object({
      phase: v.picklist(['won', 'lost']),
      defeat: v.nullable(v.picklist([...BUILDING_KINDS.filter(isVital), 'heroes', 'late'])),
    }),
  ),
  heldDeeds: v.optional(v.array(v.array(v.record(v.string(), Finite)))),
  view: ViewSchema,
});

const StateSchema = v.object({
  mission: v.unknown(),
  boards: v.array(BoardSchema),
  ...MovingSchema.entries,
});

export type BattleView = v.InferOutput<typeof ViewSchema>;

/** Everything that puts a player back where they were. */
export interface ResumePoint {
  /** As it began, so that a battle outlives a change to its map. */
  readonly mission: Mission;
  readonly battle: Battle;
  readonly undoPoints: readonly Battle[];
  /** What the order after each undo point has done, which the journal has yet to hear of. */
  readonly heldDeeds?: readonly (readonly Deeds[])[];
  readonly view: BattleView;
}

/** Each distinct cell once, and for every place the index of its cell. */
type PackedBoard = v.InferOutput<typeof BoardSchema>;

const packedBoards = new WeakMap<Board, PackedBoard>();

function* packBoard(board: Board): Steps<PackedBoard> {
  const known = packedBoards.get(board);
  if (known) return known;
  const packed: PackedBoard = { kinds: [], cells: [] };
  const kindOf = indexerOf(packed.kinds, (cell) => Object.values(cell).join());
  for (const cell of board.cells) if (packed.cells.push(kindOf(cell)) % CELLS_A_STEP === 0) yield;
  v.assert(v.array(CellSchema), packed.kinds);
  packedBoards.set(board, packed);
  return packed;
}

const packMissionOnce = onceEach((mission: Mission) => {
  const packed = packMission(mission);
  if (!unpackMission(packed)) throw new RangeError('The mission could not be read back.');
  return packed;
});

/**
 * Packs the battle as it is at the first step, a little at each, so that play need not stall.
 * Throws on one that could not be read back.
 */
export function* packInSteps(resumePoint: ResumePoint): Steps<string> {
  const { mission, battle, undoPoints, heldDeeds, view } = resumePoint;
  const battles = [battle, ...undoPoints];
  const boards = [...new Set(battles.map(({ board }) => board))];
  const moving = JSON.stringify({
    battles: battles.map((each) => ({
      ...each,
      ...(isOver(each) && { phase: 'night', defeat: null }),
      board: boards.indexOf(each.board),
      waves: [],
    })),
    waves: packWaves(battles),
    ending: isOver(battle) ? { phase: battle.phase, defeat: battle.defeat } : undefined,
    heldDeeds,
    view,
  });
  yield;
  const written: unknown = JSON.parse(moving);
  yield;
  v.assert(MovingSchema, written);
  yield;
  // A board is never changed, only replaced, so these can wait.
  const fixed = { mission: packMissionOnce(mission), boards: [] as PackedBoard[] };
  yield;
  for (const board of boards) fixed.boards.push(yield* packBoard(board));
  // The two objects are joined as text, so that the moving part is not written twice.
  return yield* deflateInSteps(`${JSON.stringify(fixed).slice(0, -1)},${moving.slice(1)}`);
}

export function packBattle(resumePoint: ResumePoint): string {
  return runToEnd(packInSteps(resumePoint));
}

/** The one place where stored battles become `Battle`s: in play, undo points and mornings alike. */
function readState(text: string): ResumePoint | undefined {
  const state = v.parse(StateSchema, JSON.parse(inflateText(text)));
  const mission = unpackMission(state.mission);
  if (!mission) return undefined;
  const { width, height } = mission.board;
  const boards = state.boards.map(({ kinds, cells }): Board => ({
    width,
    height,
    cells: mission.board.cells.map((_, place) => itemAt(kinds, itemAt(cells, place))),
  }));
  const [battle, ...undoPoints] = state.battles.map((each, index) => ({
    ...each,
    ...(index === 0 && state.ending),
    board: itemAt(boards, each.board),
    waves: state.waves ? unpackWaves(state.waves, index) : each.waves,
  }));
  if (!battle) return undefined;
  const endlessSeed = battle.endlessSeed ?? undefined;
  const { heldDeeds, view } = state;
  return {
    mission: {
      ...mission,
      ...(endlessSeed !== undefined && { endlessSeed, version: battle.version }),
    },
    battle,
    undoPoints,
    heldDeeds,
    view,
  };
}

/** Undefined if the text is damaged. */
export function unpackBattle(text: string): ResumePoint | undefined {
  try {
    return readState(text);
  } catch {
    return undefined;
  }
}
