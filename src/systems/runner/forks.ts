import { CARGO_KINDS } from './content/cargo';
import type { Prize } from './content/prizes';
import type { RunEvent } from './events';
import { grantPowerUp } from './powerUps';
import { winMilestone, type Run } from './run';
import { bankStep, scoreGems } from './score';
import { FORK_BEATS, partingOf, switchWays, wayFrom } from './track/fork';
import { distanceAtBeat } from './track/segment';

function grantPrize(run: Run, prize: Prize, events: RunEvent[]): void {
  switch (prize.kind) {
    case 'hoard':
      scoreGems(run.score, prize.gems);
      break;
    case 'powerUp':
      grantPowerUp(run, prize.powerUp, events);
      break;
    case 'multiplier':
      bankStep(run.score, events);
      break;
    case 'forFort':
      break;
    case 'cargo':
      for (const kind of CARGO_KINDS) run.cargo[kind] += prize.cargo[kind] ?? 0;
  }
}

/** At a fork's parting the hero's lane picks the way, and at that way's end it pays its prize. */
export function followFork(run: Run, from: number, events: RunEvent[]): void {
  const { track, distance } = run;
  const { current } = track;
  if (!current.way || run.ending) return;
  const isPassed = (mark: number): boolean => from < mark && mark <= distance;

  if (isPassed(partingOf(current))) {
    if (wayFrom(current, run.body.lane) !== current) switchWays(track);
    const { way = current.way } = track.current;
    run.journey.push({ kind: 'fork', way, isWon: false });
    events.push({ type: 'forked', way });
  } else if (isPassed(distanceAtBeat(current, FORK_BEATS.prize))) {
    const fork = run.journey.at(-1);
    const way = (fork?.kind === 'fork' && fork.hasFallen && current.otherWay?.way) || current.way;
    winMilestone(run);
    events.push({ type: 'prize', way });
    grantPrize(run, way.prize, events);
  }
}
