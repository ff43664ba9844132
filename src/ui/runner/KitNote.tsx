import type { JSX } from 'preact';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { TEXT } from '../../locales/text';
import { encodeKit } from '../../systems/runner/sharing/kitCode';

/** On a run where the player's upgrades and runner are turned off, says why. */
export function KitNote({ session }: { session: RunnerSession }): JSX.Element | null {
  const isLeftBehind = encodeKit(session.ownKit) && !encodeKit(session.attempt.plan.kit);
  return isLeftBehind ? <p class="run-note">{TEXT.runner.noKit}</p> : null;
}
