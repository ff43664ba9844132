import type { App } from './App';

/** On the title, the campaign's map or a result. */
export function isBetweenGames({ status, play }: App): boolean {
  const now = play.value;
  if (status.value.kind !== 'ready' || !now) return false;
  if (now.mode === 'runner') return now.session.phase.value.kind === 'result';
  if (now.mode !== 'tactics') return true;
  now.session.parts.watch();
  return now.session.showsResult;
}
