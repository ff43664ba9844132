import type { SavedBattle } from '../systems/progress/savedBattles';
import { readQuery } from './query';
import { recoverChallenge } from './runner/recoverChallenge';

export type Route =
  | { mode: 'title' }
  /** `v` is the content version of the seed. */
  | {
      mode: 'runner';
      v?: string;
      seed?: string;
      challenge?: string;
      road?: string;
      difficulty?: string;
    }
  /** `show` opens a dialog: a mission's id, `skirmish`, `battles` or `ending`. */
  | { mode: 'campaign'; show?: string; difficulty?: string }
  | {
      mode: 'tactics';
      map?: string;
      v?: string;
      seed?: string;
      size?: string;
      region?: string;
      difficulty?: string;
      /** The id of a saved battle. */
      resume?: string;
      /** An imported map that has come in the link. */
      island?: string;
    }
  /** With no seed it goes on with the one under way. `show=muster` chooses a company whether or not there is one. */
  | {
      mode: 'expedition';
      v?: string;
      company?: string;
      rank?: string;
      seed?: string;
      show?: string;
    }
  /** With no seed it is today's. With a friend's `challenge`, `show` is `film` or `play`, or else it opens on the score. */
  | {
      mode: 'siege';
      v?: string;
      show?: string;
      resume?: string;
      challenge?: string;
      seed?: string;
    };

export type TacticsRoute = Extract<Route, { mode: 'tactics' }>;
export type ExpeditionRoute = Extract<Route, { mode: 'expedition' }>;
export type SiegeRoute = Extract<Route, { mode: 'siege' }>;
/** One that leads to a battle. */
export type BattleRoute = TacticsRoute | ExpeditionRoute | SiegeRoute;
export type CampaignRoute = Extract<Route, { mode: 'campaign' }>;

export function routeBackTo({ route, id }: SavedBattle): Route {
  if (route.mode === 'expedition') return { mode: 'expedition' };
  return { ...route, mode: route.mode, resume: id };
}

/** Switches that hold for as long as the page is open. */
export interface Flags {
  readonly debug: boolean;
  readonly autopilot: boolean;
  readonly probe: boolean;
}

/** The language that an address asks for. */
export function readLanguage(query: string): string | undefined {
  return readQuery(query).get('lang') || undefined;
}

/** Takes an address from its `?` on, as it arrived. */
export function readRoute(query: string): Route {
  const params = readQuery(query);
  const text = (name: string): string | undefined => params.get(name) || undefined;
  const mode = text('mode');
  switch (mode) {
    case 'tactics':
      return {
        mode: 'tactics',
        map: text('map'),
        v: text('v'),
        seed: text('seed'),
        size: text('size'),
        region: text('region'),
        difficulty: text('difficulty'),
        resume: text('resume'),
        island: text('island'),
      };
    case 'expedition':
      return {
        mode,
        v: text('v'),
        company: text('company'),
        rank: text('rank'),
        seed: text('seed'),
        show: text('show'),
      };
    case 'siege':
      return {
        mode,
        v: text('v'),
        show: text('show'),
        resume: text('resume'),
        challenge: undefined,
        seed: text('seed'),
        ...recoverChallenge(query, params),
      };
    case 'campaign':
      return { mode: 'campaign', show: text('show'), difficulty: text('difficulty') };
    default: {
      // A challenge shows what the link is for, even if its mode was damaged.
      const shared = recoverChallenge(query, params);
      if (mode !== 'runner' && !shared) return { mode: 'title' };
      return {
        mode: 'runner',
        v: text('v'),
        seed: text('seed'),
        ...shared,
        road: text('road'),
        difficulty: text('difficulty'),
      };
    }
  }
}

export function readFlags(query: string): Flags {
  const params = readQuery(query);
  return {
    debug: params.has('debug'),
    autopilot: params.has('autopilot'),
    probe: params.has('probe'),
  };
}

/** Chat takes punctuation at the end of a link for part of the sentence, and leaves it out. */
function encodeValue(value: string): string {
  return encodeURIComponent(value).replace(
    /[.!'()*~_-]$/,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** The query that `readRoute`, `readFlags` and `readLanguage` read back as these. */
export function writeQuery(route: Route, flags: Partial<Flags> = {}, lang?: string): string {
  const values = Object.entries<string | undefined>({
    ...(route.mode !== 'title' && route),
    lang,
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeValue(value)}`));
  const switches = Object.entries(flags).flatMap(([name, on]) => (on ? name : []));
  const parts = [...values, ...switches];
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}
