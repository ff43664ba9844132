export type Boon = 'stores' | 'tools' | 'masonry' | 'vigour' | 'daylight';

/** The level of each fort upgrade bought, from 0 to 3. */
export type Boons = Readonly<Partial<Record<Boon, number>>>;

/** What each gives, by level. */
export const BOON_AMOUNTS: Readonly<Record<Boon, readonly [0, number, number, number]>> = {
  /** Wood, and as much stone, added to the opening stock. */
  stores: [0, 4, 8, 12],
  /** The percentage by which workers chop, quarry, build and repair faster. */
  tools: [0, 10, 20, 30],
  /** Health added to the keep. */
  masonry: [0, 4, 8, 12],
  /** Health added to each hero. */
  vigour: [0, 1, 2, 3],
  /** Seconds added to each day. */
  daylight: [0, 5, 10, 15],
};

export function boonAmount(boons: Boons | undefined, boon: Boon): number {
  return BOON_AMOUNTS[boon][boons?.[boon] ?? 0] ?? 0;
}
