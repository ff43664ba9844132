import type { HazardKind } from '../runner/content/hazards';
import { SHAPES } from '../runner/content/shapes';
import { runStatsWith } from '../runner/effects/stats';
import type { RunEvent } from '../runner/events';
import type { Move } from '../runner/hero/body';
import type { Run } from '../runner/run';
import { segmentsOf } from '../runner/track/trackGenerator';
import type { Deeds } from './deeds';
import type { GuideEntry } from './journal';

const MOVES: Partial<Record<Move, Deeds>> = {
  jump: { jumps: 1 },
  slide: { slides: 1 },
  dive: { dives: 1 },
};

/** A crash stops the hero just short of its cause. */
const METRES_TO_MEET = 3;

export function deedsOfRunEvent(event: RunEvent): Deeds {
  switch (event.type) {
    case 'move':
      return MOVES[event.move] ?? {};
    case 'nearMiss':
      return { nearMisses: 1 };
    case 'smash':
      return { smashes: 1 };
    case 'defeat':
      return { roadZombies: 1, zombies: 1 };
    case 'powerUp':
      return { powerUps: 1, flights: Number(runStatsWith(event.kind).flies) };
    case 'multiplier':
      return { multiplier: event.to };
    case 'cache':
      return { caches: 1 };
    case 'prize':
      return { boldWays: Number(event.way.isBold) };
    case 'bossDown':
      return { bossesDowned: 1 };
    case 'finish':
      return { roadsFinished: 1 };
    default:
      return {};
  }
}

/** The pages of the field guide that an event opens. */
export function entriesOfRunEvent(event: RunEvent, { track }: Run): GuideEntry[] {
  switch (event.type) {
    case 'powerUp':
      return [`power:${event.kind}`];
    case 'twist':
      return [`twist:${event.twist}`];
    case 'forked':
      return ['road:fork'];
    case 'cache':
    case 'chase':
      return [`road:${event.type}`];
    case 'segmentDestroyed':
      return SHAPES[track.current.shape].slot === 'highRoad' ? ['road:highRoad'] : [];
    default:
      return [];
  }
}

/** The road to a fort begins part of the way along its region. */
export function metresRun({ distance, track }: Run): number {
  return Math.floor(distance - (track.road?.start ?? 0));
}

export function bestsOfRun(run: Run): Deeds {
  const { score } = run;
  return {
    farthest: metresRun(run),
    points: Math.floor(score.points),
    gemsInARun: score.gems,
    zombiesInARun: score.defeats,
  };
}

export function hazardsMet({ track, distance }: Run): HazardKind[] {
  return segmentsOf(track)
    .flatMap(({ segment }) => segment.hazards)
    .filter((hazard) => hazard.distance < distance + METRES_TO_MEET)
    .map(({ kind }) => kind);
}
