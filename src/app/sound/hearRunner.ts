import type { Cue } from '../../platform/audio/VoiceLimiter';
import type { Run } from '../../systems/runner/run';
import { isCelebrated } from '../runner/outcome';
import type { Phase, RunnerSession } from '../runner/RunnerSession';
import { runCues } from './runSounds';
import { cuesOf, type Sound } from './soundTable';

/** The other phases open a dialog, which has a sound of its own. */
function soundOfPhase(phase: Phase, before: Phase, { ending }: Run): Sound {
  if (phase.kind === 'countdown') return 'count';
  if (phase.kind === 'result' && ending) return isCelebrated(phase) ? 'newBest' : 'runOver';
  return phase.kind === 'running' && phase !== before ? 'go' : 'silent';
}

/** Plays a session's events, phases and news, until the returned call is made. */
export function hearRunner(session: RunnerSession, play: (cue: Cue) => void): () => void {
  let before = session.phase.peek();
  const stops = [
    session.events.subscribe((event) => runCues(event, session.attempt.run).forEach(play)),
    session.phase.subscribe((phase) => {
      cuesOf(soundOfPhase(phase, before, session.attempt.run)).forEach(play);
      before = phase;
    }),
    session.hud.banner.subscribe((banner) => {
      if (banner && ['taught', 'rivalBeaten', 'newBest'].includes(banner.kind))
        play({ sfx: 'goal' });
    }),
    session.hud.lesson.subscribe((lesson) => {
      if (lesson) play({ sfx: 'notice' });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
