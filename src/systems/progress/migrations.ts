import * as v from 'valibot';

type Stored = Readonly<Record<string, unknown>>;

export type Migration = (old: Stored) => Stored;

const WithRoad = v.looseObject({ road: v.looseObject({}) });
const WithMet = v.looseObject({ met: v.array(v.string()) });

function renameUpgrades({ magnet, shield, double, ...rest }: Stored): Stored {
  return { ...rest, magnetTime: magnet, shieldTime: shield, doubleTime: double };
}

function renameEntry(entry: string): string {
  return entry === 'hazard:shieldBearer' ? 'hazard:shieldbearer' : entry;
}

/**
 * The step at index n turns a save of version n + 1 into the next version. A new field with a
 * default needs none. A step is never changed once it is released.
 */
export const MIGRATIONS: readonly Migration[] = [
  // Each fort has a haul of its own, and upgrades and enemies have one id throughout the game.
  ({ haul, purchases, journal, ...rest }) => ({
    ...rest,
    hauls: haul === undefined ? [] : [haul],
    purchases: v.is(WithRoad, purchases)
      ? { ...purchases, road: renameUpgrades(purchases.road) }
      : purchases,
    journal: v.is(WithMet, journal) ? { ...journal, met: journal.met.map(renameEntry) } : journal,
  }),
];

export function migrate(save: Stored & { version: number }, steps = MIGRATIONS): Stored {
  return steps
    .slice(save.version - 1)
    .reduce<Stored>(
      (old, step, done) => ({ ...step(old), version: save.version + done + 1 }),
      save,
    );
}
