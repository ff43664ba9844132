import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { SIDES } from '../core/compass';
import { itemAt } from '../core/lists';
import { onceEach } from '../core/onceEach';
import { packMission, unpackMission } from '../maps/own/packedMission';
import type { Battle } from '../tactics/battle';
import type { Mission } from '../tactics/mission';
import { oncePerBoard, type Board, type Cell } from '../tactics/terrain/board';
import { BattleSchema, CellSchema } from './battleSchema';

/** Several times what the largest map needs. A state that inflates past it is cut short. */
const MOST_BYTES = 8_000_000;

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
const packBoard = oncePerBoard((board): v.InferOutput<typeof BoardSchema> => {
  const kinds: Cell[] = [];
  const indexes = new Map<string, number>();
  const cells = board.cells.map((cell) => {
    const key = Object.values(cell).join();
    const index = indexes.get(key) ?? kinds.push(cell) - 1;
    indexes.set(key, index);
    return index;
  });
  return { kinds, cells };
});

const packMissionOnce = onceEach(packMission);

export function packBattle({ mission, battle, undoPoints, view }: Sitting): string {
  const battles = [battle, ...undoPoints];
  const boards = [...new Set(battles.map(({ board }) => board))];
  const json = JSON.stringify({
    mission: packMissionOnce(mission),
    boards: boards.map(packBoard),
    battles: battles.map((each) => ({ ...each, board: boards.indexOf(each.board) })),
    view,
  });
  return btoa(strFromU8(deflateSync(strToU8(json), { level: 3 }), true));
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
