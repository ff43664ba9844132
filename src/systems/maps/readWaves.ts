import { keysOf } from '../core/lists';
import { ENEMIES } from '../tactics/content/enemies';
import type { Arrival, Landing } from '../tactics/mission';
import { LIMITS } from './limits';
import type { NightFault } from './problemCodes';
import type { Problems } from './Problems';
import { LONGEST_NAME } from './readThings';
import { findNamed, oneLine, plainName } from './wording';

const GROUP = /^(\d+) ([a-z-]+?)s?(?: from (.+?))?(?: in round ([1-9]\d?))?$/;
const KINDS = keysOf(ENEMIES).filter((kind) => !ENEMIES[kind].rooted);
const LONGEST_GROUP = 200;
/** Leaves the island at peace. */
const NO_WAVES = 'none';

/** The group's enemies, or what is wrong with it. */
function readGroup(group: string, landings: readonly Landing[]): Arrival[] | NightFault {
  const [, count, name, from, round = '1'] = GROUP.exec(plainName(group)) ?? [];
  if (!count || !name) return { code: 'badGroup', value: group };
  const kind = findNamed(KINDS, name.replace('-', ''));
  if (!kind) return { code: 'unknownEnemy', value: name, allowed: KINDS };
  const wanted = from && plainName(oneLine(from, LONGEST_NAME));
  const named = landings.findIndex((landing) => plainName(landing.name) === wanted);
  if (from && named < 0) return { code: 'unknownLanding', value: from };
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
  complain: (fault: NightFault) => void,
): Arrival[] {
  const wave: Arrival[] = [];
  const groups = line.split(',', LIMITS.enemiesANight + 1);
  let isSound = true;
  for (const group of groups.map((text) => oneLine(text, LONGEST_GROUP)).filter(Boolean)) {
    const read = readGroup(group, landings);
    if ('code' in read) {
      complain(read);
      isSound = false;
    } else if (wave.push(...read) > LIMITS.enemiesANight) {
      complain({ code: 'tooManyEnemies' });
      return [];
    }
  }
  if (isSound && wave.length === 0) complain({ code: 'emptyNight' });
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
    problems.add({ code: 'tooManyNights' });
    return [];
  }
  return nights.map((line, night) =>
    readNight(line, landings, (fault) => problems.add({ ...fault, night: night + 1 })),
  );
}
