import type { SfxName } from '../../platform/audio/sfx';
import type { Cue } from '../../platform/audio/VoiceLimiter';
import { Channel } from '../Channel';

/** Nobody listens until the sound has loaded, or at all where there is none. */
export const soundRequests = new Channel<Cue>();

/** Plays an effect from anywhere, raised by so many semitones: `playSound('star', 4)`. */
export function playSound(sfx: SfxName, semitones = 0): void {
  soundRequests.publish([{ sfx, semitones }]);
}
