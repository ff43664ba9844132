import { CONTENT_VERSION } from '../../systems/catalog/version';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import {
  leadingChallenges,
  writeChallenges,
  type RunRecord,
} from '../../systems/runner/sharing/challenge';
import { LESSON_SEED } from '../../systems/runner/track/itinerary';
import type { AddressTrouble } from '../notice';
import type { Route } from '../route';
import { versionIn } from '../versionIn';
import { dailySeed } from './seeds';

/** The runs that a link carries, all on one road. */
export type Rivals = readonly [RunRecord, ...RunRecord[]];

/** What an address asks the runner for. */
export type RunRequest =
  | { kind: 'anyRoad' }
  | { kind: 'lessons'; version: number }
  | { kind: 'roadToFort'; road: string; difficulty?: string }
  | { kind: 'seed'; seed: string; version: number }
  | { kind: 'challenge'; rivals: Rivals }
  | { kind: 'brokenLink'; isTooLong: boolean };

export function readRequest(route: Route, report: (trouble: AddressTrouble) => void): RunRequest {
  if (route.mode !== 'runner') return { kind: 'anyRoad' };
  const { seed, road, difficulty } = route;
  if (road !== undefined) return { kind: 'roadToFort', road, difficulty };
  if (route.challenge !== undefined) {
    const isTooLong = route.challenge.length > LINK_LIMITS.read;
    const [first, ...others] = isTooLong ? [] : leadingChallenges(seed ?? '', route.challenge);
    if (!first) return { kind: 'brokenLink', isTooLong };
    return {
      kind: 'challenge',
      rivals: [first, ...others.filter(({ rules }) => rules === first.rules)],
    };
  }
  if (seed === undefined) return { kind: 'anyRoad' };
  const version = versionIn(route, report);
  return seed === LESSON_SEED ? { kind: 'lessons', version } : { kind: 'seed', seed, version };
}

/** The route that `readRequest` reads back as this request. */
export function routeFor(request: RunRequest): Route {
  const mode = 'runner';
  switch (request.kind) {
    case 'anyRoad':
      return { mode };
    case 'lessons':
      return { mode, v: String(request.version), seed: LESSON_SEED };
    case 'roadToFort':
      return { mode, road: request.road, difficulty: request.difficulty };
    case 'seed':
      return { mode, v: String(request.version), seed: request.seed };
    case 'challenge': {
      // The seed comes last, so that a link cut anywhere in it fails the challenge's checksum.
      // The version that counts is the one inside the challenge, under that checksum.
      const [challenge] = request.rivals;
      return {
        mode,
        v: String(challenge.rules),
        challenge: writeChallenges(request.rivals),
        seed: challenge.seed,
      };
    }
    case 'brokenLink':
      return { mode, challenge: '' };
  }
}

export function todaysRun(): RunRequest {
  return { kind: 'seed', seed: dailySeed(), version: CONTENT_VERSION };
}
