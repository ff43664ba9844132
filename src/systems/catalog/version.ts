import { keysOf } from '../core/lists';

/**
 * What a new seed is dealt from. Raise it, once a release, for any content that a seed can deal,
 * and give that content a `since`. An address with a seed and no `v` means version 1 for ever.
 */
export const CONTENT_VERSION = 2;
export const FIRST_VERSION = 1;

export interface Versioned {
  /** The first version that deals it. Left out, it is version 1. */
  readonly since?: number;
}

export function isDealtIn(version: number, { since = FIRST_VERSION }: Versioned): boolean {
  return since <= version;
}

/** The keys of a table that a version draws from. Their order is part of what a seed means. */
export function poolOf<Key extends string>(
  table: Readonly<Partial<Record<Key, Versioned>>>,
  version: number,
): Key[] {
  return keysOf(table).filter((key) => isDealtIn(version, table[key] ?? {}));
}

export function isKnownVersion(version: number): boolean {
  return Number.isInteger(version) && version >= FIRST_VERSION && version <= CONTENT_VERSION;
}
