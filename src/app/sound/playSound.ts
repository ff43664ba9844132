import type { EffectName } from '../../platform/audio/effects';
import type { Cue } from '../../platform/audio/Voices';
import { Channel } from '../Channel';

/** Nobody listens until the sound has loaded, or at all where there is none. */
export const soundRequests = new Channel<Cue>();

/** Plays an effect from anywhere, raised by so many semitones: `playSound('star', 4)`. */
export function playSound(effect: EffectName, semitones = 0): void {
  soundRequests.publish([{ effect, semitones }]);
}
