/** Each is also an action of the same name, which says what it does. */
export const THROWABLE_POUNDS = { firepot: 15, frostFlask: 12, tonic: 8 } as const;

export type Throwable = keyof typeof THROWABLE_POUNDS;

/** How many a hero has of each. */
export type Throwables = Readonly<Record<Throwable, number>>;
