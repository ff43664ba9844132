import { CONTENT_VERSION, poolOf } from '../../catalog/version';
import { sumOf } from '../../core/lists';
import { createStream, pickOne, shuffled, type RandomStream } from '../../core/random';
import type { Battle } from '../battle';
import { BOONS, type Boon } from '../content/effects/boons';
import { strengthOfKind } from '../content/enemies';
import { BADGE_KINDS } from '../effects/badge';
import { boonsOf, grantBoon } from '../effects/heldBoons';
import { baseEnemyStats, battleStats } from '../effects/stats';
import { RANK_STRENGTH, strengthOfArrival } from '../elites';
import type { Events } from '../events';
import { waveTonight } from '../lookup';
import type { Arrival } from '../mission';
import { isPeaceful } from '../waves';
import { meansOf, partnersOf } from './means';

/** Each boon has one ticket in the draw, and these many more for each thing that favours it. */
const LEAN = { family: 1, partner: 2, ready: 1 };
/** A wager's enemies are this share of the night's strength. */
const WAGER = { share: 0.3, enemies: 2, fromDay: 2 };

/** The boons that are not held, and could act with what is here or may be built. */
export function boonsThatCouldAct(battle: Battle): Boon[] {
  const held = boonsOf(battle);
  const means = meansOf(battle, battle.buildable);
  // An island with no seed has no link whose offers must stay put.
  const version = battle.endlessSeed === null ? CONTENT_VERSION : battle.version;
  return (battle.boons?.pool ?? poolOf(BOONS, version)).filter(
    (boon) => !held.includes(boon) && BOONS[boon].needs.every((need) => means.has(need)),
  );
}

/** Draws without repeats, leaning toward what is held and what already stands. */
function draw(battle: Battle, pool: readonly Boon[], count: number, random: RandomStream): Boon[] {
  const families = boonsOf(battle).map((boon) => BOONS[boon].family);
  const means = meansOf(battle);
  let tickets = pool.flatMap((boon) => {
    const { family, needs } = BOONS[boon];
    const lean =
      LEAN.family * families.filter((held) => held === family).length +
      LEAN.partner * partnersOf(battle, boon).length +
      (needs.every((need) => means.has(need)) ? LEAN.ready : 0);
    return new Array<Boon>(1 + lean).fill(boon);
  });
  const drawn: Boon[] = [];
  while (drawn.length < count && tickets.length > 0) {
    const boon = pickOne(random, tickets);
    drawn.push(boon);
    tickets = tickets.filter((other) => other !== boon);
  }
  return drawn;
}

/** Elites of a kind that comes tonight anyway, by the same way, so that a wager opens no new front. */
function stakesOf(battle: Battle, random: RandomStream): Arrival[] {
  const wave = waveTonight(battle);
  const troops = wave.filter(({ kind }) => !baseEnemyStats(kind).boss);
  if (troops.length === 0) return [];
  const { kind, landing } = pickOne(random, troops);
  const each = (sumOf(wave, strengthOfArrival) * WAGER.share) / WAGER.enemies;
  const rank = Math.max(1, Math.round((each - strengthOfKind(kind)) / RANK_STRENGTH));
  const elite = { badge: pickOne(random, BADGE_KINDS), rank };
  return Array.from({ length: WAGER.enemies }, () => ({ kind, landing, round: 1, elite }));
}

/** Settles every offer before the first is made, so that all who play a seed get the same. */
export function fixOffers(battle: Battle): void {
  const { boons } = battle;
  if (boons) boons.deck = shuffled(createStream(boons.seed, 'deck'), boonsThatCouldAct(battle));
}

/** Deals the day's offer and wager. They follow from the seed and the day, so a reload changes nothing. */
export function dealOffer(battle: Battle): void {
  const { boons, day } = battle;
  if (!boons || isPeaceful(battle) || (boons.from === 'dawn' && day === 1)) return;
  const isSimple = boons.from === 'dawn' && day === 2;
  const random = createStream(boons.seed, `boons ${battle.day}`);
  const pool = boons.deck ?? boonsThatCouldAct(battle);
  const take = (from: readonly Boon[], count: number): Boon[] =>
    boons.deck ? from.slice((day - 1) * count, day * count) : draw(battle, from, count, random);
  const common = pool.filter((boon) => !BOONS[boon].rare && (!isSimple || BOONS[boon].simple));
  battle.offer = take(common, battleStats(battle).offerSize);
  if (isSimple || battle.day < WAGER.fromDay) return;
  const [boon] = take(
    pool.filter((each) => BOONS[each].rare),
    1,
  );
  const arrivals = stakesOf(battle, random);
  battle.wager = boon && arrivals.length > 0 ? { boon, arrivals } : null;
}

export function takeBoon(battle: Battle, boon: Boon, events: Events): void {
  battle.offer = [];
  grantBoon(battle, boon);
  events.push({ type: 'boonTaken', boon, isWager: false });
}

/** Its enemies go to the front of the wave, so that the cap on those ashore never keeps them out. */
export function takeWager(battle: Battle, events: Events): void {
  if (!battle.wager) return;
  const { boon, arrivals } = battle.wager;
  grantBoon(battle, boon);
  battle.waves[battle.day - 1]?.unshift(...arrivals);
  if (battle.chronicle) battle.chronicle.wagers++;
  events.push({ type: 'boonTaken', boon, isWager: true });
}
