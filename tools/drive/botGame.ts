import { signal } from '@preact/signals';
import { Profile } from '../../src/app/Profile';
import { ProgressTracker } from '../../src/app/progress/ProgressTracker';
import type { SessionContext } from '../../src/app/Session';
import { setUpMission } from '../../src/app/tactics/setUpMission';
import { TacticsSession } from '../../src/app/tactics/TacticsSession';
import type { MissionId } from '../../src/systems/maps/missions';
import { isOver } from '../../src/systems/tactics/battle';
import { loadMission } from '../sim/tacticsBots';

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
  const profile = new Profile({ read: () => undefined, write: () => true }, () => undefined);
  const context: SessionContext = {
    flags: { autopilot: true, probe: true, debug: false },
    profile,
    progressTracker: new ProgressTracker(profile),
    viewport: signal({ ...screen, ratio: 1 }),
    heldKeys: new Set(),
    report: () => undefined,
    showRoute: () => undefined,
  };
  const setup = setUpMission(map, await loadMission(map), 'normal', profile.save.peek());
  const session = new TacticsSession(context, setup);
  const { controller } = session.parts;
  for (let ticks = 1; !isOver(controller.battle); ticks++) {
    session.tick();
    if (controller.battle.phase === 'night' && controller.takesOrders)
      yield { ticks, session, opensTurn: !controller.canUndo };
  }
}
