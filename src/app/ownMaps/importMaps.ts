import { hashText } from '../../systems/core/random';
import { checkMap, type MapReport } from '../../systems/maps/checkMap';
import { OWN_MAP_PREFIX } from '../../systems/maps/missions';
import { Bundle, type GivenFile } from '../../systems/maps/own/Bundle';
import { baseName } from '../../systems/maps/tiled/paths';
import { MOST_MAPS, type Shelf } from './Shelf';

export interface Import {
  readonly bundle: Bundle;
  /** The ids of the maps that can be played. */
  readonly added: readonly string[];
  /** Whether one of those took the place of an earlier version. */
  readonly replaced: boolean;
  readonly faulty: readonly MapReport[];
  /** How many maps were left unread, past the most that are taken at once. */
  readonly skipped: number;
}

/** The same file with the same name inside is the same map, edited. */
function idOf(file: string, name: string): string {
  return OWN_MAP_PREFIX + hashText(`${baseName(file)}/${name}`).toString(36);
}

/** Reads every map among some files, and shelves those that can be played. */
export async function importMaps(
  shelf: Shelf,
  files: readonly GivenFile[],
  earlier?: Bundle,
): Promise<Import> {
  const bundle = await Bundle.of(files);
  if (earlier) bundle.fillFrom(earlier);
  const { maps, problems } = bundle;
  const added: string[] = [];
  const faulty: MapReport[] = problems.length > 0 ? [{ problems }] : [];
  let replaced = false;
  for (const file of maps.slice(0, MOST_MAPS)) {
    const report = await checkMap(file, (path) => Promise.resolve(bundle.read(path)));
    const { mission } = report;
    if (!mission || report.problems.length > 0) {
      faulty.push(report);
      continue;
    }
    // Two folders of one zip may hold namesakes, which are not versions of each other.
    let id = idOf(file, mission.name);
    while (added.includes(id)) id = idOf(file, id);
    replaced ||= shelf.find(id) !== undefined;
    shelf.add({ id, mission });
    added.push(id);
  }
  return { bundle, added, replaced, faulty, skipped: Math.max(0, maps.length - MOST_MAPS) };
}
