import { effect } from '@preact/signals';
import type { Cue } from '../../platform/audio/VoiceLimiter';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import type { BoardCamera } from '../tactics/BoardCamera';
import type { TacticsSession } from '../tactics/TacticsSession';
import { battleCues, sourceOf } from './battleSounds';
import { handOf, soundOfChange } from './handSounds';
import { cuesOf } from './soundTable';

const WIDEST_PAN = 0.75;
/** How far past the screen's edge, in half screens, a sound falls to a half. */
const HALVING = 0.35;

/** A cue as it is heard from the camera. */
function heardAt(cue: Cue, place: Point, camera: BoardCamera): Cue {
  const { width, height } = camera.viewport.peek();
  const seen = camera.toScreen(place);
  const across = (2 * seen.x) / width - 1;
  const beyond = Math.max(1, Math.abs(across), Math.abs((2 * seen.y) / height - 1)) - 1;
  const gain = (cue.gain ?? 1) * 0.5 ** (beyond / HALVING);
  return { ...cue, gain, pan: clamp(across, -1, 1) * WIDEST_PAN };
}

/** Plays a battle's events and the player's handling of it, until the returned call is made. */
export function hearTactics({ parts }: TacticsSession, play: (cue: Cue) => void): () => void {
  const stopEvents = parts.controller.events.subscribe((event) => {
    const place = sourceOf(event);
    for (const cue of battleCues(event, parts.battle))
      play(place ? heardAt(cue, place, parts.camera) : cue);
  });

  let before = handOf(parts);
  const stopHand = effect(() => {
    parts.watch();
    parts.camera.watch();
    const now = handOf(parts);
    cuesOf(soundOfChange(before, now)).forEach(play);
    before = now;
  });

  return () => {
    stopEvents();
    stopHand();
  };
}
