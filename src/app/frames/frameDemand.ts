import { openDialogs } from '../../platform/presentation';
import type { Play } from '../Play';
import type { TacticsSession } from '../tactics/TacticsSession';

/** How much there is to draw. */
export type FrameDemand = 'moving' | 'waiting' | 'settling' | 'still';

/** For how long after the last change every frame is drawn, and until when a few are. */
const SPANS: Readonly<Record<FrameDemand, { everyFrameMs: number; ambientMs: number }>> = {
  moving: { everyFrameMs: Infinity, ambientMs: Infinity },
  waiting: { everyFrameMs: 2000, ambientMs: 15_000 },
  settling: { everyFrameMs: 2000, ambientMs: 0 },
  still: { everyFrameMs: 0, ambientMs: 0 },
};

/** Enough for surf and breathing, and within what the clock counts of a frame. */
const AMBIENT_REST_MS = 90;

/** How long drawing may rest, this long after the last change: from not at all to for good. */
export function restAfter(demand: FrameDemand, quietMs: number): number {
  const { everyFrameMs, ambientMs } = SPANS[demand];
  if (quietMs < everyFrameMs) return 0;
  return quietMs < ambientMs ? AMBIENT_REST_MS : Infinity;
}

function demandOfBattle({ parts, showsResult, film }: TacticsSession): FrameDemand {
  const { phase } = parts.watch();
  parts.camera.watch();
  if (showsResult || parts.dialogs.current) return 'settling';
  if (film) return film.isPaused.value ? 'waiting' : 'moving';
  const waits = phase === 'day' ? parts.gameSpeed.isPaused : parts.controller.takesOrders;
  return waits ? 'waiting' : 'moving';
}

/** An effect that calls this runs again whenever the picture may have changed. */
export function frameDemandOf(play: Play | undefined): FrameDemand {
  switch (play?.mode) {
    case 'title':
      return openDialogs.value > 0 ? 'still' : 'moving';
    case 'runner': {
      const { kind } = play.session.phase.value;
      if (kind === 'result') return 'settling';
      return play.session.isFrozen && kind !== 'countdown' ? 'still' : 'moving';
    }
    case 'tactics':
      return demandOfBattle(play.session);
    default:
      return 'still';
  }
}
