const DAILY = /^daily-(\d{4}-\d\d-\d\d)$/;

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

/** The same all over the world for one UTC day. */
export function dailySeed(now = new Date()): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

/** The date of a daily run's seed. */
export function dayOf(seed: string): string | undefined {
  return DAILY.exec(seed)?.[1];
}

/** The date of a daily run's seed, unless that is today. */
export function otherDayOf(seed: string): string | undefined {
  return seed === dailySeed() ? undefined : dayOf(seed);
}
