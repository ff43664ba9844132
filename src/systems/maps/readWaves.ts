import { keysOf } from '../core/lists';
import { ENEMIES } from '../tactics/content/enemies';
import type { Arrival, Landing } from '../tactics/mission';
import { LIMITS } from './limits';
import type { Problems } from './Problems';
import { LONGEST_NAME } from './readThings';
import { anyOf, findNamed, oneLine, plainName, quote } from './wording';

const GROUP = /^(\d+) ([a-z-]+?)s?(?: from (.+?))?(?: in round ([1-9]\d?))?$/;
const KINDS = keysOf(ENEMIES).filter((kind) => !ENEMIES[kind].rooted);
const LONGEST_GROUP = 200;
/** Leaves the island at peace. */
const NO_WAVES = 'none';

/** The group's enemies, or what is wrong with it. */
function readGroup(group: string, landings: readonly Landing[]): Arrival[] | string {
  const [, count, name, from, round = '1'] = GROUP.exec(plainName(group)) ?? [];
  if (!count || !name)
    return `${quote(group)} should read like “3 shamblers from east in round 2”.`;
  const kind = findNamed(KINDS, name.replace('-', ''));
  if (!kind) return `there is no enemy called ${quote(name)}. Use ${anyOf(KINDS)}.`;
  const wanted = from && plainName(oneLine(from, LONGEST_NAME));
  const named = landings.findIndex((landing) => plainName(landing.name) === wanted);
  if (from && named < 0) return `no landing is named ${quote(from)}. Give one that name.`;
  const length = Math.min(Number(count), LIMITS.enemiesANight + 1);
  return Array.from({ length }, (_, index) => ({
    kind,
    // With no landing named, they are dealt out among them all.
    landing: from ? named : index % Math.max(1, landings.length),
    round: Number(round),
  }));
}

function readNight(
  line: string,
  landings: readonly Landing[],
  complain: (fault: string) => void,
): Arrival[] {
  const wave: Arrival[] = [];
  const groups = line.split(',', LIMITS.enemiesANight + 1);
  let isSound = true;
  for (const group of groups.map((text) => oneLine(text, LONGEST_GROUP)).filter(Boolean)) {
    const read = readGroup(group, landings);
    if (typeof read === 'string') {
      complain(read);
      isSound = false;
    } else if (wave.push(...read) > LIMITS.enemiesANight) {
      complain(`there are more than ${LIMITS.enemiesANight} enemies, which is the limit.`);
      return [];
    }
  }
  if (isSound && wave.length === 0) complain('nobody comes. Add an enemy, or remove the line.');
  return wave;
}

/** A line for each night, such as `3 shamblers from east, 1 brute from south in round 2`. */
export function readWaves(
  text: string,
  landings: readonly Landing[],
  problems: Problems,
): Arrival[][] {
  if (plainName(text) === NO_WAVES) return [];
  const nights = text.split(/[\r\n]\s*/, LIMITS.nights + 1);
  if (nights.length > LIMITS.nights) {
    problems.add(
      `The map property “waves” has more than ${LIMITS.nights} nights, which is the limit.`,
    );
    return [];
  }
  return nights.map((line, night) =>
    readNight(line, landings, (fault) =>
      problems.add(`In night ${night + 1} of the map property “waves”, ${fault}`),
    ),
  );
}
