import type { JSX } from 'preact';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { encodeKit } from '../../systems/runner/sharing/kitCode';
import { TEXT } from '../text';

/** Says why what the player has bought is missing from this run, if it is. */
export function KitNote({ session }: { session: RunnerSession }): JSX.Element | null {
  const isLeftBehind = encodeKit(session.ownKit) && !encodeKit(session.attempt.plan.kit);
  return isLeftBehind ? <p class="run-note">{TEXT.runner.noKit}</p> : null;
}
