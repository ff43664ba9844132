// What the page and the service worker agree on.
export interface OfflineFile {
  /** Relative to the site. */
  readonly url: string;
  readonly bytes: number;
  readonly isKept: boolean;
}

/** Released pages send `SKIP_WAITING` to the worker that replaces theirs, so it can never be renamed. */
export type WorkerRequest =
  | { readonly type: 'SKIP_WAITING' | 'list' | 'giveWay' | 'claim' | 'stayWhole' }
  | { readonly type: 'keep'; readonly url: string };

/** Each is followed by the site's address. */
export const CACHE_PREFIX = 'duskward ';
/** The first release's, which other sites' Workbox caches share. */
export const WORKBOX_CACHE_PREFIX = 'workbox-precache-v2-';

/** A language is kept only once it has been chosen, even in a whole copy. */
export const isOptionalFile = (url: string): boolean => url.startsWith('languages/');
