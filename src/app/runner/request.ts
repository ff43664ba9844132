import {
  readChallenge,
  writeChallenge,
  type RunRecord,
} from '../../systems/runner/sharing/challenge';
import { LESSON_SEED } from '../../systems/runner/track/itinerary';
import type { Route } from '../route';

/** What an address asks the runner for. */
export type RunRequest =
  | { kind: 'anyRoad' }
  | { kind: 'lessons' }
  | { kind: 'roadToFort'; road: string; difficulty?: string }
  | { kind: 'seed'; seed: string }
  | { kind: 'challenge'; challenge: RunRecord }
  | { kind: 'brokenLink' };

export function readRequest(route: Route): RunRequest {
  if (route.mode !== 'runner') return { kind: 'anyRoad' };
  const { seed, road, difficulty } = route;
  if (road !== undefined) return { kind: 'roadToFort', road, difficulty };
  if (route.challenge !== undefined) {
    const challenge = readChallenge(seed ?? '', route.challenge);
    return challenge ? { kind: 'challenge', challenge } : { kind: 'brokenLink' };
  }
  if (seed === undefined) return { kind: 'anyRoad' };
  return seed === LESSON_SEED ? { kind: 'lessons' } : { kind: 'seed', seed };
}

/** The route that `readRequest` reads back as this request. */
export function routeFor(request: RunRequest): Route {
  const mode = 'runner';
  switch (request.kind) {
    case 'anyRoad':
      return { mode };
    case 'lessons':
      return { mode, seed: LESSON_SEED };
    case 'roadToFort':
      return { mode, road: request.road, difficulty: request.difficulty };
    case 'seed':
      return { mode, seed: request.seed };
    case 'challenge':
      // The seed comes last, so that a link cut anywhere in it fails the challenge's checksum.
      return { mode, challenge: writeChallenge(request.challenge), seed: request.challenge.seed };
    case 'brokenLink':
      return { mode, challenge: '' };
  }
}
