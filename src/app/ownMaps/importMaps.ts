import { hashText } from '../../systems/core/random';
import { checkMap, type MapReport } from '../../systems/maps/checkMap';
import { OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { Bundle, type GivenFile } from '../../systems/maps/own/Bundle';
import type { OwnMap } from '../../systems/maps/own/libraryFormat';
import { baseName } from '../../systems/maps/tiled/paths';
import { MOST_MAPS, type MapLibrary } from './MapLibrary';
import { distinctFrom, matchVersions } from './versions';

/** Either an edited map, or another that happens to have its name. Only the player knows which. */
export interface Edit {
  readonly earlier: OwnMap;
  readonly incoming: OwnMap;
}

export interface Import {
  readonly bundle: Bundle;
  /** The ids of the maps that are new here. */
  readonly added: readonly string[];
  /** The ids of those that were here already, just as they are. */
  readonly unchanged: readonly string[];
  /** These wait for the player's answer, and are not yet in the library. */
  readonly edits: readonly Edit[];
  readonly faulty: readonly MapReport[];
  /** How many maps were left unread, past the most that are taken at once. */
  readonly skipped: number;
}

/** Files of one name with the same name inside are taken for versions of one map. */
function idOf(file: string, name: string): string {
  return OWN_MAP_PREFIX + hashText(`${baseName(file)}/${name}`).toString(36);
}

/** Gives the id that the map has in the library. */
export function addBesideOthers(library: MapLibrary, incoming: OwnMap): string {
  library.catchUp();
  const map = distinctFrom(library.all, incoming);
  library.add(map);
  return map.id;
}

/** The map keeps its address, and the number in its name. Gives its id. */
export function replaceEarlier(library: MapLibrary, { earlier, incoming }: Edit): string {
  library.add({ id: earlier.id, mission: { ...incoming.mission, name: earlier.mission.name } });
  return earlier.id;
}

/** Reads every map among some files, and adds those that can be played and replace nothing. */
export async function importMaps(
  library: MapLibrary,
  files: readonly GivenFile[],
  earlierTry?: Bundle,
): Promise<Import> {
  const bundle = await Bundle.of(files);
  if (earlierTry) bundle.fillFrom(earlierTry);
  const { maps, problems } = bundle;
  const playable: OwnMap[] = [];
  const faulty: MapReport[] = problems.length > 0 ? [{ problems }] : [];
  for (const file of maps.slice(0, MOST_MAPS)) {
    const report = await checkMap(file, (path) => Promise.resolve(bundle.read(path, file)));
    const { mission } = report;
    if (!mission || report.problems.length > 0) faulty.push(report);
    else playable.push({ id: idOf(file, mission.name), mission });
  }

  library.catchUp();
  const added: string[] = [];
  const unchanged: string[] = [];
  const edits: Edit[] = [];
  for (const { incoming, same, earlier } of matchVersions(library.all, playable)) {
    if (same) {
      // It becomes the newest, which is the one that its next edit is offered to replace.
      library.add(same);
      unchanged.push(same.id);
    } else if (earlier) edits.push({ earlier, incoming });
    else added.push(addBesideOthers(library, incoming));
  }
  const skipped = Math.max(0, maps.length - MOST_MAPS);
  return { bundle, added, unchanged, edits, faulty, skipped };
}
