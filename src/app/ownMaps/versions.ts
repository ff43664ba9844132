// Versions of one map share an id, to which each later one adds `_2`, `_3` and so on.
import type { OwnMap } from '../../systems/maps/own/libraryFormat';
import { packMission } from '../../systems/maps/own/packedMission';

const familyOf = (id: string): string => id.replace(/_\d+$/, '');
/** Without its name, which may have been given a number. */
export const contentOf = ({ mission }: Pick<OwnMap, 'mission'>): string =>
  JSON.stringify(packMission({ ...mission, name: '' }));

export interface VersionMatch {
  readonly incoming: OwnMap;
  /** The map here that is the same in every way. */
  readonly same?: OwnMap;
  /** Failing that, the newest version here. */
  readonly earlier?: OwnMap;
}

/** Pairs incoming maps with those here, which are listed newest first. None is paired twice. */
export function matchVersions(here: readonly OwnMap[], maps: readonly OwnMap[]): VersionMatch[] {
  const unpaired = new Set(here);
  const pair = (map: OwnMap, fits: (version: OwnMap) => boolean): OwnMap | undefined => {
    const found = [...unpaired].find(
      (version) => familyOf(version.id) === familyOf(map.id) && fits(version),
    );
    if (found) unpaired.delete(found);
    return found;
  };
  return maps
    .map((incoming) => ({
      incoming,
      same: pair(incoming, (version) => contentOf(version) === contentOf(incoming)),
    }))
    .map((match) => (match.same ? match : { ...match, earlier: pair(match.incoming, () => true) }));
}

function firstFree(
  wanted: string,
  taken: readonly string[],
  numbered: (number: number) => string,
): string {
  let free = wanted;
  for (let number = 2; taken.includes(free); number++) free = numbered(number);
  return free;
}

/** The map under an id and a name that none of the others has. */
export function distinctFrom(others: readonly OwnMap[], { id, mission }: OwnMap): OwnMap {
  const ids = others.map((other) => other.id);
  const names = others.map((other) => other.mission.name);
  const stem = mission.name.replace(/ \(\d+\)$/, '');
  return {
    id: firstFree(id, ids, (number) => `${familyOf(id)}_${number}`),
    mission: {
      ...mission,
      name: firstFree(mission.name, names, (number) => `${stem} (${number})`),
    },
  };
}
