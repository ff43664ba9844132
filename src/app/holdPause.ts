import { effect } from '@preact/signals';
import { isOver } from '../systems/tactics/battle';
import type { App } from './App';
import type { Play } from './Play';

/** What would stop play that is going on, if any is. */
function brakeFor(play: Play | undefined): (() => void) | undefined {
  if (play?.mode === 'runner') {
    const { kind } = play.session.phase.value;
    return kind === 'running' || kind === 'countdown' ? () => play.session.suspend() : undefined;
  }
  if (play?.mode !== 'tactics') return undefined;
  const { session } = play;
  const battle = session.parts.watch();
  if (battle.phase === 'day')
    return session.parts.gameSpeed.isPaused ? undefined : () => session.suspend();
  // A night cannot be paused. Opening its menu stops the player ending a turn that they cannot see.
  return isOver(battle) || session.parts.dialogs.current ? undefined : () => session.openMenu();
}

/** While there is no picture, pauses again whatever resumes play, by whatever key or button. */
export function holdPause({ graphicsLost, play }: App): void {
  const due = (): (() => void) | undefined =>
    graphicsLost.value ? brakeFor(play.value) : undefined;
  effect(() => {
    // The session may be in the middle of the change that has woken this.
    if (due()) queueMicrotask(() => due()?.());
  });
}
