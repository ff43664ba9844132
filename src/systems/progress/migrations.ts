type Stored = Readonly<Record<string, unknown>>;

export type Migration = (old: Stored) => Stored;

/**
 * The step at index n turns a save of version n + 1 into the next version. A new field with a
 * default needs none. A step is never changed once it is released.
 */
export const MIGRATIONS: readonly Migration[] = [
  // Each fort has a haul of its own.
  ({ haul, ...rest }) => ({ ...rest, hauls: haul === undefined ? [] : [haul] }),
];

export function migrate(save: Stored & { version: number }, steps = MIGRATIONS): Stored {
  return steps
    .slice(save.version - 1)
    .reduce<Stored>(
      (old, step, done) => ({ ...step(old), version: save.version + done + 1 }),
      save,
    );
}
