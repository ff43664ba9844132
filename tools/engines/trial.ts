// Plays both modes with no screen. It is bundled, so that every engine runs the same code.
import { Clock } from '../../src/app/Clock';
import { RunnerSession } from '../../src/app/runner/RunnerSession';
import type { Session } from '../../src/app/Session';
import { setUpSkirmish } from '../../src/app/skirmish/setUpSkirmish';
import { TacticsSession } from '../../src/app/tactics/TacticsSession';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { itemAt } from '../../src/systems/core/lists';
import { hashText } from '../../src/systems/core/random';
import { botContext } from '../drive/botContext';
import { replayLink } from '../replay/replayLink';

/** The lengths of frames in milliseconds, each list repeated. */
export const RHYTHMS = {
  '30 Hz': [1000 / 30],
  '60 Hz': [1000 / 60],
  '144 Hz': [1000 / 144],
  stalling: [16.7, 16.6, 3, 950, 41, 0, 16.7, 5000, 8],
};

function play(session: Session, rhythm: readonly number[], ticks: number): void {
  const clock = new Clock(false);
  for (let frame = 0, left = ticks; left > 0; frame++) {
    const due = Math.min(left, clock.advance(itemAt(rhythm, frame % rhythm.length)));
    for (let tick = 0; tick < due; tick++) session.tick();
    left -= due;
  }
}

/** Hashes of the whole state of a run and of a battle on a generated island, after so many ticks. */
export function stateAfter(ticks: number, rhythm: readonly number[], seed = 'engines'): string {
  const page = botContext();
  const runner = new RunnerSession(page, { mode: 'runner', seed });
  play(runner, rhythm, ticks);
  const island = {
    seed,
    version: CONTENT_VERSION,
    size: 'small',
    region: 'canyon',
    challenge: 'normal',
  } as const;
  const tactics = new TacticsSession(
    page,
    setUpSkirmish(island, page.profile.save.peek().skirmish),
  );
  play(tactics, rhythm, ticks);
  return [runner.attempt.run, tactics.parts.battle]
    .map((state) => hashText(JSON.stringify(state)).toString(16))
    .join(' ');
}

export function statesAtEveryRhythm(ticks: number): string[] {
  return Object.values(RHYTHMS).map((rhythm) => stateAfter(ticks, rhythm));
}

/** What some links replay to, as the scores that their orders give. */
export function scoresOfLinks(links: readonly string[]): string {
  return links.map((link) => replayLink(link).score).join(' ');
}
