import { isPageHidden, vibrate, wasTouched } from '../capabilities';
import { Mixer, type Levels } from './Mixer';
import type { TuneName } from './music/tunes/index';
import { SoundCache } from './SoundCache';
import { VoiceLimiter, type Cue } from './VoiceLimiter';

/** Between them, these are what every browser counts as leave to make a sound. A gamepad only clicks. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown', 'click'];
/** A context takes a moment to wake, and the press that woke it should still be heard. */
const WAKING_MS = 250;
/** A running context's clock has moved by now, even over Bluetooth. */
const CLOCK_CHECK_MS = 500;

/** Plays effects and music when the browser lets it, and drops them when it does not. */
export class AudioPlayer {
  vibrates = false;
  private readonly cache = new SoundCache(() => this.followTune());
  private readonly voices = new VoiceLimiter();
  private mixer?: Mixer;
  private levels: Levels = { music: 0, effects: 0, isDucked: false };
  private wanted?: TuneName;
  private playing?: TuneName;
  private wokenAt = -Infinity;
  private isCheckingClock = false;

  constructor() {
    // iOS stops the sound for a call or another app, and only a gesture starts it again.
    for (const type of GESTURES) addEventListener(type, () => this.wake(), { capture: true });
    isPageHidden.subscribe((isHidden) => {
      if (isHidden) this.mixer?.context.suspend().catch(() => undefined);
      else if (this.mixer ?? wasTouched()) this.wake();
    });
  }

  setLevels(levels: Levels): void {
    this.levels = levels;
    this.mixer?.setLevels(levels);
    this.followTune();
  }

  playTune(name: TuneName | undefined): void {
    this.wanted = name;
    this.followTune();
  }

  play(cue: Cue): void {
    const recorded = this.cache.sfx.get(cue.sfx);
    if (!recorded || isPageHidden.peek()) return;
    const { buffer, mixRules } = recorded;
    const now = performance.now();
    const voice = this.voices.admit(cue, mixRules, buffer.duration, now / 1000);
    if (!voice) return;
    if (this.vibrates && mixRules.buzz) vibrate(mixRules.buzz);
    // A sleeping context would save its sounds up, and play them all at once.
    const isAwake = this.mixer?.context.state === 'running' || now - this.wokenAt < WAKING_MS;
    if (isAwake && this.levels.effects > 0) this.mixer?.playEffect(buffer, voice);
  }

  private wake(): void {
    if (!this.mixer) {
      try {
        this.mixer = new Mixer(new AudioContext());
      } catch {
        // There is no sound device now. The next gesture tries again.
        return;
      }
      this.setLevels(this.levels);
    }
    const { context } = this.mixer;
    this.checkClock(context);
    if (context.state === 'running') return;
    this.wokenAt = performance.now();
    context.resume().catch(() => undefined);
  }

  /** After a switch of apps, iOS may call a context running while its clock stands still and it is silent. */
  private checkClock(context: AudioContext): void {
    if (this.isCheckingClock) return;
    this.isCheckingClock = true;
    const { currentTime } = context;
    setTimeout(() => {
      this.isCheckingClock = false;
      if (context.state !== 'running' || context.currentTime > currentTime) return;
      context
        .suspend()
        .then(() => (isPageHidden.peek() ? undefined : context.resume()))
        .catch(() => undefined);
    }, CLOCK_CHECK_MS);
  }

  /** The old tune plays on until the new one is ready. */
  private followTune(): void {
    const name = this.levels.music > 0 ? this.wanted : undefined;
    if (!this.mixer || name === this.playing) return;
    const track = name && this.cache.track(name);
    if (name && !track) return;
    this.playing = name;
    this.mixer.playTrack(track);
  }
}
