import { keysOf } from '../core/lists';
import { ENEMIES } from '../tactics/content/enemies';
import type { Arrival, Landing } from '../tactics/mission';
import { MapProblem } from './MapProblem';
import { plainName } from './tiledJson';

const GROUP = /^(\d{1,3}) +([a-z-]+?)s?(?: +from +(.+?))?(?: +in round +([1-9]\d?))?$/;

/** A line for each night, such as `3 shamblers from east, 1 brute from south in round 2`. */
export function readWaves(text: string, landings: readonly Landing[]): Arrival[][] {
  const nights = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  return nights.map((line, night) =>
    line.split(',').flatMap((group) => readGroup(plainName(group), `Night ${night + 1}`, landings)),
  );
}

function readGroup(group: string, where: string, landings: readonly Landing[]): Arrival[] {
  const [, count, name, from, round = '1'] = GROUP.exec(group) ?? [];
  if (!count || !name) {
    throw new MapProblem(
      `${where}: “${group}” should read like “3 shamblers from east in round 2”.`,
    );
  }
  const kind = keysOf(ENEMIES).find((known) => known === name.replace('-', ''));
  if (!kind)
    throw new MapProblem(`${where}: there is no “${name}”. Use ${keysOf(ENEMIES).join(', ')}.`);
  const named = landings.findIndex((landing) => plainName(landing.name) === from);
  if (from && named < 0) throw new MapProblem(`${where}: no landing is named “${from}”.`);
  return Array.from({ length: Number(count) }, (_, index) => ({
    kind,
    // With no landing named, they are dealt out among them all.
    landing: from ? named : index % landings.length,
    round: Number(round),
  }));
}
