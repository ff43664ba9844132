import { setUpMission } from '../../src/app/tactics/setUpMission';
import { TacticsSession } from '../../src/app/tactics/TacticsSession';
import type { MissionId } from '../../src/systems/maps/missions';
import { packBattle } from '../../src/systems/progress/packedBattle';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { keepBattle } from '../../src/systems/progress/savedBattles';
import { copyBattle, isOver, type Battle } from '../../src/systems/tactics/battle';
import { hordeOf } from '../../src/systems/tactics/lookup';
import { loadMission } from '../sim/tacticsBots';
import { botContext } from './botContext';

/** The probe's address at which a browser plays the same game, tick for tick. */
export const botGameQuery = (map: MissionId): string => `mode=tactics&map=${map}&autopilot`;

/** A moment at night when the game waits for an order. */
export interface Pause {
  /** Since the battle opened. */
  readonly ticks: number;
  readonly session: TacticsSession;
  /** No order has been given yet this turn. */
  readonly opensTurn: boolean;
}

/** The `balanced` bot's game of a mission, with no browser. The session is only good until the next pause. */
export async function* botPauses(
  map: MissionId,
  screen = { width: 360, height: 640 },
): AsyncGenerator<Pause> {
  const context = botContext({ ...screen, probe: true });
  const setup = setUpMission(map, await loadMission(map), 'normal', context.profile.save.peek());
  const session = new TacticsSession(context, setup);
  const { controller } = session.parts;
  for (let ticks = 1; !isOver(controller.battle); ticks++) {
    session.tick();
    if (controller.battle.phase === 'night' && controller.takesOrders)
      yield { ticks, session, opensTurn: !controller.canUndo };
  }
}

/** A turn as it opens, and a save that opens it at `query`. */
export interface SavedTurn {
  readonly battle: Battle;
  readonly save: string;
  readonly query: string;
}

function savedTurnOf({ parts, setup }: TacticsSession): SavedTurn {
  const { mission, route } = setup;
  const battle = copyBattle(parts.battle);
  // No screen's framing keeps a zoom as near as this, so each makes its own.
  const view = {
    ...parts.camera.view,
    zoom: 1.4,
    selected: parts.selection.things.map(({ id }) => id),
  };
  const save = createSave();
  keepBattle(save, {
    id: 'turn',
    revision: 1,
    route,
    name: mission.name,
    day: battle.day,
    isNight: true,
    state: packBattle({ mission, battle, undoPoints: [], view }),
  });
  return { battle, save: encodeSave(save), query: 'mode=tactics&resume=turn' };
}

/** The turn of the bot's game that has the most enemies and threats. */
export async function worstTurnOf(map: MissionId): Promise<SavedTurn> {
  let worst: { crowd: number; turn: SavedTurn } | undefined;
  for await (const { session, opensTurn } of botPauses(map)) {
    if (!opensTurn) continue;
    const horde = hordeOf(session.parts.battle);
    const strikers = horde.filter(({ mark }) => mark !== null);
    const crowd = horde.length + strikers.length + session.battlePreview.cost.losses.length;
    if (!worst || crowd > worst.crowd) worst = { crowd, turn: savedTurnOf(session) };
  }
  if (!worst) throw new Error(`The bot had no turn in ${map}.`);
  return worst.turn;
}
