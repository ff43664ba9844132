import type { ReadonlySignal } from '@preact/signals';
import type { Gesture } from '../platform/input/gestures';
import type { KeyPress } from '../platform/input/keyBindings';
import type { Viewport } from '../platform/viewport';
import type { Notice } from './notice';
import type { Profile } from './Profile';
import type { ProgressTracker } from './progress/ProgressTracker';
import type { Flags, Route } from './route';

/** One mode in play: it owns the rules' state and turns input into their commands. */
export interface Session {
  /** How fast its time passes, where that is not 1. */
  readonly tempo?: number;
  /** Called 60 times a second, paused or not. */
  tick(): void;
  onGesture(gesture: Gesture): void;
  /** Says whether the key is one of the game's. */
  onKey(press: KeyPress): boolean;
  /** The player has looked away, or is leaving: pause, and save what should be kept. */
  suspend(): void;
  /** What the probe reports. */
  snapshot(): object;
}

/** What a session may use of the page around it. */
export interface SessionContext {
  readonly flags: Flags;
  readonly profile: Profile;
  readonly progressTracker: ProgressTracker;
  readonly viewport: ReadonlySignal<Viewport>;
  /** The codes of the keys that are down now. */
  readonly heldKeys: ReadonlySet<string>;
  report(notice: Notice): void;
  go(route: Route): void;
  /** Whether an expedition is what is on the screen. */
  isPlaying(expedition: object): boolean;
  /** Changes the address, and nothing else. */
  showRoute(route: Route): void;
}
