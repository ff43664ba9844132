// Joins two saves that grew from one: `ours`, which could not be stored, and `theirs`, which was.
import { keysOf, sumOf } from '../core/lists';
import { combine, type Deed } from './deeds';
import { ALL_GOALS } from './goals';
import { betterHaul } from './haul';
import type { Purchases } from './purchases';
import { pointsByVersion } from './runnerRecords';
import type { Save } from './save';
import { FINERY_PRICES, RECRUITS, UPGRADE_PRICES } from './shop';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whichever side changed a part has its way. `settle` decides where both did. */
function mergePart<Part>(
  [base, ours, theirs]: readonly [Part, Part, Part],
  settle: (ours: Part, theirs: Part) => Part = (mine) => mine,
): Part {
  if (isSame(ours, base)) return theirs;
  return isSame(theirs, base) ? ours : settle(ours, theirs);
}

class Merge<Part> {
  constructor(private readonly sides: readonly [base: Part, ours: Part, theirs: Part]) {}

  at<Key extends keyof Part>(key: Key): Merge<Part[Key]> {
    const [base, ours, theirs] = this.sides;
    return new Merge([base[key], ours[key], theirs[key]]);
  }

  /** Field by field, with our side winning wherever no rule is given. */
  fields(rules: Partial<Part> = {}): Part {
    const [base, ours, theirs] = this.sides;
    const merged = { ...theirs, ...ours };
    for (const key in merged) merged[key] = mergePart([base[key], ours[key], theirs[key]]);
    return { ...merged, ...rules };
  }

  total(this: Merge<number>): number {
    const [base, ours, theirs] = this.sides;
    return Math.max(0, theirs + ours - base);
  }

  best(this: Merge<number>): number {
    return mergePart(this.sides, Math.max);
  }

  /** A table of numbers, each merged by `rule`. */
  counts<Key extends string>(
    this: Merge<Record<Key, number>>,
    rule: (count: Merge<number>, key: Key) => number,
  ): Record<Key, number> {
    const [base, ours, theirs] = this.sides;
    const merged = { ...theirs, ...ours };
    const countIn = (side: Partial<Record<Key, number>>, key: Key): number => side[key] ?? 0;
    for (const key of keysOf(merged))
      merged[key] = rule(
        new Merge([countIn(base, key), countIn(ours, key), countIn(theirs, key)]),
        key,
      );
    return merged;
  }

  /** A list whose items are known by a key. A change to an item outweighs its removal. */
  items<Item>(
    this: Merge<Item[]>,
    keyOf: (item: Item) => string,
    settle: (ours: Item, theirs: Item) => Item = (mine) => mine,
  ): Item[] {
    const [base, ours, theirs] = this.sides;
    return [...new Set([...ours, ...theirs].map(keyOf))].flatMap((key) => {
      const find = (list: Item[]): Item | undefined => list.find((item) => keyOf(item) === key);
      const item = mergePart([find(base), find(ours), find(theirs)], (a, b) =>
        a === undefined || b === undefined ? (a ?? b) : settle(a, b),
      );
      return item === undefined ? [] : [item];
    });
  }
}

const best = (count: Merge<number>): number => count.best();

/** A deed that adds up takes both sides' gains, and any other the better. */
function mergeDeed(count: Merge<number>, measure?: string): number {
  return combine(measure as Deed, 1, 1) > 1 ? count.total() : count.best();
}

function priceOfAll({ road, fort, recruits, finery }: Purchases): number {
  const levels = [...Object.values(road), ...Object.values(fort)];
  return (
    sumOf(levels, (level) => sumOf(UPGRADE_PRICES.slice(0, level), (price) => price)) +
    sumOf(finery, (each) => FINERY_PRICES[each]) +
    sumOf(recruits, (runner) => RECRUITS[runner].price)
  );
}

/** What was bought on both sides is paid for once. */
function mergePurchases(merge: Merge<Purchases>, theirs: Purchases): Purchases {
  const merged = merge.fields({
    road: merge.at('road').counts(best),
    fort: merge.at('fort').counts(best),
    recruits: merge.at('recruits').items(String),
    finery: merge.at('finery').items(String),
  });
  const gemsSpent = Math.max(0, theirs.gemsSpent + priceOfAll(merged) - priceOfAll(theirs));
  return { ...merged, gemsSpent };
}

/** A goal that was done on both sides pays once. */
function mergeJournal(merge: Merge<Save['journal']>, theirs: Save['journal']): Save['journal'] {
  const goalsDone = merge.at('goalsDone').items(String);
  const paidFor = (done: string[]): number =>
    sumOf(ALL_GOALS, ({ id, gems }) => (done.includes(id) ? gems : 0));
  const measureOf = (id: string): string | undefined =>
    ALL_GOALS.find((goal) => goal.id === id)?.measure;
  return merge.fields({
    deeds: merge.at('deeds').counts(mergeDeed),
    met: merge.at('met').items(String),
    goalsDone,
    goalCounts: merge.at('goalCounts').counts((count, id) => mergeDeed(count, measureOf(id))),
    gems: Math.max(0, theirs.gems + paidFor(goalsDone) - paidFor(theirs.goalsDone)),
  });
}

function mergeRunner(merge: Merge<Save['runner']>, ours: Save, theirs: Save): Save['runner'] {
  const bestDistance = merge.at('bestDistance').best();
  const bestPoints = merge.at('bestPoints').best();
  return merge.fields({
    bestDistance,
    bestPoints,
    ...((ours.runner.versionPoints ?? theirs.runner.versionPoints) && {
      versionPoints: new Merge<Record<string, number>>([
        {},
        pointsByVersion(ours.runner),
        pointsByVersion(theirs.runner),
      ]).counts(best),
    }),
    slowed: {
      distance: (bestDistance === ours.runner.bestDistance ? ours : theirs).runner.slowed.distance,
      points: (bestPoints === ours.runner.bestPoints ? ours : theirs).runner.slowed.points,
    },
    gems: merge.at('gems').total(),
    ghosts: merge.at('ghosts').items(
      ({ seed }) => seed,
      (a, b) => (a.points >= b.points ? a : b),
    ),
  });
}

function mergeTactics(merge: Merge<Save['tactics']>): Save['tactics'] {
  return merge.fields({
    gems: merge.at('gems').total(),
    taught: merge.at('taught').items(String),
    victories: merge.at('victories').items(
      ({ map, difficulty }) => `${map} ${difficulty}`,
      (a, b) => ({
        ...a,
        keepPercent: Math.max(a.keepPercent, b.keepPercent),
        stars: Math.max(a.stars, b.stars),
      }),
    ),
  });
}

function mergeExpeditions(merge: Merge<Save['expeditions']>): Save['expeditions'] {
  const counts = (table: 'deeds' | 'ranksWon'): Record<string, number> =>
    (merge.at(table) as Merge<Record<string, number>>).counts(best);
  return merge.fields({
    history: merge.at('history').items(({ id }) => id),
    deeds: counts('deeds'),
    ranksWon: counts('ranksWon'),
    topRank: merge.at('topRank').best(),
  });
}

export function mergeSaves(base: Save, ours: Save, theirs: Save): Save {
  const merge = new Merge([base, ours, theirs]);
  const finished = merge.at('finished').items(({ id }) => id);
  const battles = merge.at('battles').items(
    ({ id }) => id,
    (a, b) => (a.revision >= b.revision ? a : b),
  );
  return merge.fields({
    settings: merge.at('settings').fields(),
    loadouts: merge.at('loadouts').fields(),
    runner: mergeRunner(merge.at('runner'), ours, theirs),
    tactics: mergeTactics(merge.at('tactics')),
    skirmish: { bestNights: merge.at('skirmish').at('bestNights').counts(best) },
    journal: mergeJournal(merge.at('journal'), theirs.journal),
    purchases: mergePurchases(merge.at('purchases'), theirs.purchases),
    hauls: merge.at('hauls').items(({ mission }) => mission, betterHaul),
    battles: battles.filter(({ id }) => !finished.some((ended) => ended.id === id)),
    finished,
    expeditions: mergeExpeditions(merge.at('expeditions')),
    daily: {
      sieges: merge
        .at('daily')
        .at('sieges')
        .items(
          ({ seed }) => seed,
          (_, stored) => stored,
        ),
      runs: merge.at('daily').at('runs').items(String),
    },
  });
}
