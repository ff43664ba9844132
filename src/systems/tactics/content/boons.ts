export type Boon = 'stores' | 'tools' | 'masonry' | 'vigour' | 'daylight';

/** The level of each fort upgrade bought, from 0 to 3. */
export type Boons = Readonly<Partial<Record<Boon, number>>>;
