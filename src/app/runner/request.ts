import { readChallenge, type RunRecord } from '../../systems/runner/sharing/challenge';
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
