import { keysOf } from '../core/lists';

/** What is counted of a player's play. Each is added up, or kept as the best of one run. */
const TABLE = {
  runs: 'total',
  dailyRuns: 'total',
  roadsFinished: 'total',
  metres: 'total',
  jumps: 'total',
  slides: 'total',
  dives: 'total',
  nearMisses: 'total',
  powerUps: 'total',
  flights: 'total',
  smashes: 'total',
  roadZombies: 'total',
  caches: 'total',
  boldWays: 'total',
  bossesDowned: 'total',
  farthest: 'best',
  farthestClean: 'best',
  points: 'best',
  gemsInARun: 'best',
  zombiesInARun: 'best',
  multiplier: 'best',

  victories: 'total',
  flawlessVictories: 'total',
  hardVictories: 'total',
  nights: 'total',
  gathered: 'total',
  built: 'total',
  upgraded: 'total',
  salvaged: 'total',
  slainByHeroes: 'total',
  slainByWeapons: 'total',
  slainByTraps: 'total',
  slainByTheirOwn: 'total',
  shovedOff: 'total',
  flanks: 'total',

  zombies: 'total',
  gems: 'total',
} as const;

export type Deed = keyof typeof TABLE;

export type Deeds = Partial<Record<Deed, number>>;

/** What a count comes to with some more of its deed. */
export function combine(deed: Deed, count: number, more: number): number {
  return TABLE[deed] === 'total' ? count + more : Math.max(count, more);
}

export function addDeeds(to: Deeds, more: Deeds): void {
  for (const deed of keysOf(more)) to[deed] = combine(deed, to[deed] ?? 0, more[deed] ?? 0);
}
