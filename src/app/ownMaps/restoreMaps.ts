import type { OwnMap } from '../../systems/maps/own/libraryFormat';
import type { MapLibrary } from './MapLibrary';
import { distinctFrom, matchVersions } from './versions';

export interface Restored {
  /** From a map's id in the save to its id on this device. */
  readonly ids: ReadonlyMap<string, string>;
  /** How many differ from their version here, and were added beside it. */
  readonly copies: number;
  /** How many there was no room to store. */
  readonly unkept: number;
}

/** Adds a save's maps after those here. Nothing tells which version is newer, so both are kept. */
export function restoreMaps(library: MapLibrary, maps: readonly OwnMap[]): Restored {
  library.catchUp();
  const matches = matchVersions(library.all, maps);
  const placed = matches.map(({ incoming, same }): [string, string] => {
    if (same) return [incoming.id, same.id];
    const map = library.find(incoming.id) ? distinctFrom(library.all, incoming) : incoming;
    library.add(map, 'last');
    return [incoming.id, map.id];
  });
  return {
    ids: new Map(placed),
    copies: matches.filter(({ earlier }) => earlier).length,
    unkept: placed.filter(([, id]) => library.unkept.peek().some((map) => map.id === id)).length,
  };
}
