import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { leadingChallenges, writeChallenges } from '../../systems/runner/sharing/challenge';
import { decodings, unescapeQuery } from '../query';

interface SharedRun {
  readonly challenge: string;
  readonly seed?: string;
}

/** How far into a damaged link's tail the end of its seed is looked for. It bounds the work. */
const LONGEST_SEED = 120;

/** A line break, with the indent or the quoting marks after it, raw or percent-encoded. */
const LINE_BREAK = /(?:[\r\n]|%(?:25)*0[AD])+(?:[ \t>]|%(?:25)*(?:20|09|3E))*/gi;
/** Spaces, and the invisible characters that let a long word wrap. */
const SPACING =
  /[\s\p{Cf}+]|%(?:25)*(?:20|09)|%C2%A[0D]|%E2%80%8[B-F]|%E2%81%A0|%EF%BB%BF|<wbr>/giu;

/**
 * The link as it came, then without line breaks, then without spaces too. All are tried, as a seed
 * may hold spaces.
 */
function unwrappings(query: string): string[] {
  const joined = query.replace(LINE_BREAK, '');
  return [query, joined, joined.replace(SPACING, '')].map(unescapeQuery);
}

/**
 * The text from the challenge's first digit on, less any character that a challenge cannot contain.
 */
function codeIn(link: string): string | undefined {
  // In quoted-printable, `=` may stand even in the middle of an escape.
  const plain = (decodings(link.replaceAll('=', '')).at(-1) ?? '')
    // Smart punctuation makes a dash of two hyphens.
    .replace(/[–—]/g, '--')
    .replace(/[^\w.-]/g, '');
  return /challenge(?:3D)*(\d+\.\d+\..*)/i.exec(plain)?.[1];
}

/** Every seed that might have been sent: each way to decode what follows `seed=`, cut at each length. */
function seedsIn(link: string): string[] {
  return [link, link.replaceAll('+', ' ')].flatMap(decodings).flatMap((text) => {
    const tail = /seed=(.*)/s.exec(text)?.[1]?.slice(0, LONGEST_SEED) ?? '';
    return Array.from({ length: tail.length }, (_, last) => tail.slice(0, last + 1));
  });
}

function mend(query: string): SharedRun | undefined {
  const links = unwrappings(query);
  const code = codeIn(links.at(-1) ?? '');
  if (!code) return undefined;
  for (const seed of new Set(links.flatMap(seedsIn))) {
    const records = leadingChallenges(seed, code);
    if (records.length > 0) return { seed, challenge: writeChallenges(records) };
  }
  return undefined;
}

/** Whether a link with no `challenge` field holds the remains of one. */
function hasRemains(query: string, params: URLSearchParams): boolean {
  const beforeSeed =
    unwrappings(query)
      .at(-1)
      ?.replace(/seed=.*/s, '') ?? '';
  const stump = /mode=(?:runner|siege)&(?:v=\d+&)?(\w+)$/.exec(beforeSeed)?.[1];
  const isCut = stump !== undefined && !params.has('seed') && 'challenge'.startsWith(stump);
  return isCut || codeIn(beforeSeed) !== undefined;
}

/**
 * The shared run in an address, if it ever held one. Damage is undone by guessing, and a guess counts
 * only when the checksum agrees. Failing that, the challenge is one that `readChallenge` refuses.
 */
export function recoverChallenge(query: string, params: URLSearchParams): SharedRun | undefined {
  const challenge = params.get('challenge');
  if (challenge === null && !hasRemains(query, params)) return undefined;
  const asRead = { challenge: challenge ?? '' };
  // Past the limit nothing is guessed at, and whoever reads it says why.
  if (query.length > LINK_LIMITS.read) return { challenge: query };
  if (
    writeChallenges(leadingChallenges(params.get('seed') ?? '', asRead.challenge)) === challenge &&
    challenge
  )
    return asRead;
  return mend(query) ?? asRead;
}
