import { ENEMY_KINDS, type EnemyKind } from '../catalog/enemies';
import { BADGE_KINDS, type Badge } from '../tactics/effects/badge';
import { baseEnemyStats } from '../tactics/effects/stats';
import type { Arrival, Landing } from '../tactics/mission';
import { LIMITS } from './limits';
import type { NightFault } from './problemCodes';
import type { Problems } from './Problems';
import { LONGEST_NAME } from './readObjects';
import { findNamed, oneLine, plainName } from './wording';

const GROUP =
  /^(\d+)(?: ?[x×])? ([a-z][a-z_ -]*?)s?(?: at rank ([1-9]\d?))?(?: in round (\d+))?(?: from (.+?))?(?: in round (\d+))?$/;
/** A comma or semicolon of any script, or a joining word or sign before the next count. */
const BETWEEN_GROUPS = /[,;，；、]|(?:\sand\s|[+&])(?=\s*\d)/i;
const LATER_COUNT = / \d+ ([a-z-]+?)s?(?= |$)/g;
const KINDS = ENEMY_KINDS.filter((kind) => !baseEnemyStats(kind).rooted);
const LONGEST_GROUP = 200;
/** Leaves the island at peace. */
const NO_WAVES = 'none';

/** With or without spaces or hyphens between its words. */
function enemyNamed(name = ''): EnemyKind | undefined {
  return findNamed(KINDS, name.replace(/[_ -]/g, ''));
}

/** Splits “armoured brute” into its badge and the rest. */
function badgeIn(who = ''): { badge?: Badge; name: string } {
  const [first = '', ...rest] = who.replace(/^armored /, 'armoured ').split(' ');
  const badge = rest.length > 0 ? findNamed(BADGE_KINDS, first) : undefined;
  return { badge, name: badge ? rest.join(' ') : who };
}

function holdsTwoGroups(text: string): boolean {
  return (
    /^\d/.test(text) &&
    [...text.matchAll(LATER_COUNT)].some(
      ([, word = '']) => enemyNamed(word) ?? findNamed(BADGE_KINDS, word),
    )
  );
}

/** Its index, or -1. “The east” means “east”, unless a landing has that very name. */
function landingNamed(name: string, landings: readonly Landing[]): number {
  const indexOf = (text: string): number => {
    const wanted = plainName(oneLine(text, LONGEST_NAME));
    return landings.findIndex((landing) => plainName(landing.name) === wanted);
  };
  const exact = indexOf(name);
  return exact >= 0 ? exact : indexOf(name.replace(/^the /, ''));
}

/** The group's enemies, or what is wrong with it. */
function readGroup(group: string, landings: readonly Landing[]): Arrival[] | NightFault {
  const text = plainName(group);
  const [, count, who, rank, roundBefore, from, roundAfter] = GROUP.exec(text) ?? [];
  const { badge, name } = badgeIn(who);
  const kind = enemyNamed(name);
  const named = from ? landingNamed(from, landings) : 0;
  if ((!kind || named < 0) && holdsTwoGroups(text)) return { code: 'missingComma', value: group };
  if (!kind) {
    // In “3 brutes at dawn”, it is not the enemy that is wrong.
    const isNameWrong = name && !enemyNamed(name.replace(/s? .*/, ''));
    return isNameWrong
      ? { code: 'unknownEnemy', value: name, allowed: KINDS }
      : { code: 'badGroup', value: group };
  }
  if (from && named < 0) return { code: 'unknownLanding', value: from };
  if ((roundBefore && roundAfter) || (rank && !badge)) return { code: 'badGroup', value: group };
  const round = Number(roundBefore ?? roundAfter ?? 1);
  if (round < 1 || round > LIMITS.round) return { code: 'badRound', value: group };
  const length = Math.min(Number(count), LIMITS.enemiesANight + 1);
  return Array.from({ length }, (_, index) => ({
    kind,
    // With no landing named, they are dealt out among them all.
    landing: from ? named : index % Math.max(1, landings.length),
    round,
    ...(badge && { elite: { badge, rank: Number(rank ?? 1) } }),
  }));
}

function readNight(
  line: string,
  landings: readonly Landing[],
  complain: (fault: NightFault) => void,
): Arrival[] {
  const wave: Arrival[] = [];
  // A landing called “north; upper” must still be found by its name.
  const isInAName = landings.some(({ name }) => BETWEEN_GROUPS.test(name.replaceAll(',', '')));
  const groups = line.split(isInAName ? ',' : BETWEEN_GROUPS, LIMITS.enemiesANight + 1);
  let isSound = true;
  for (const group of groups.map((text) => oneLine(text, LONGEST_GROUP)).filter(Boolean)) {
    let read = readGroup(group, landings);
    // A full stop may end the sentence, or a landing's name.
    if ('code' in read && /.\.$/.test(group)) read = readGroup(group.slice(0, -1), landings);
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
