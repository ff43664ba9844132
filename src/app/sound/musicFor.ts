import type { TuneName } from '../../platform/audio/music/tunes/index';
import type { Battle } from '../../systems/tactics/battle';
import type { Play } from '../Play';
import { REGION_LOOKS } from '../runner/looks/regions';

const TUNE_OF_PHASE: Readonly<Record<Battle['phase'], TuneName>> = {
  day: 'day',
  night: 'night',
  won: 'victory',
  lost: 'defeat',
};

/** It reads signals, so an effect that calls it follows the game. */
export function musicFor(play: Play | undefined): { tune?: TuneName; isDucked: boolean } {
  if (!play) return { isDucked: false };
  if (play.mode === 'title' || !play.session) return { tune: 'title', isDucked: false };
  if (play.mode === 'runner') {
    const { phase, hud, attempt } = play.session;
    const isDucked = phase.value.kind !== 'running';
    if (attempt.run.arrivedAt !== null) return { tune: 'victory', isDucked: false };
    // The tune goes on under a result, so that quick restarts do not wear out its first bars.
    return { tune: REGION_LOOKS[hud.region.value].tune, isDucked };
  }
  const { parts } = play.session;
  const { phase } = parts.watch();
  const isPaused =
    parts.dialogs.current !== undefined || (phase === 'day' && parts.gameSpeed.isPaused);
  return { tune: TUNE_OF_PHASE[phase], isDucked: isPaused };
}
