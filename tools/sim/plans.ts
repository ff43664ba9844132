import { HERO_KINDS } from '../../src/systems/catalog/heroes';
import type { BuildingKind } from '../../src/systems/tactics/content/buildings';
import { keysOf } from '../../src/systems/core/lists';
import { NO_EFFECTS } from '../../src/systems/effects/held';
import { ARMOUR_KINDS } from '../../src/systems/tactics/content/effects/armours';
import { THROWABLES, withMore, NO_THROWABLES } from '../../src/systems/tactics/loadout';
import type { Mission } from '../../src/systems/tactics/mission';
import type { Preparation } from '../../src/systems/tactics/preparation';
import { playGame } from './tacticsBots';

/** What a plan builds, besides houses, stores and shrines. `balanced` picks from everything. */
const FORTS: Readonly<Record<string, readonly BuildingKind[] | undefined>> = {
  everything: undefined,
  weapons: ['tower', 'ballista', 'catapult'],
  fire: ['tower', 'ballista', 'brazier', 'oilBarrel', 'wall', 'gate'],
  traps: ['tower', 'catapult', 'spikes', 'springPlate'],
};

/** A loadout for every hero and a way to build, none of which has to be bought. */
export interface Plan {
  readonly name: string;
  readonly only: readonly BuildingKind[] | undefined;
  readonly preparation: Preparation;
}

export const PLANS: readonly Plan[] = keysOf(FORTS).flatMap((fort) =>
  ARMOUR_KINDS.flatMap((armour) =>
    THROWABLES.map((throwable) => {
      const loadout = { ...withMore(NO_THROWABLES, throwable, 1), armour };
      const loadouts = Object.fromEntries(HERO_KINDS.map((hero) => [hero, loadout]));
      return {
        name: `${fort} ${armour} ${throwable}`,
        only: FORTS[fort],
        preparation: { loadouts, effects: NO_EFFECTS },
      };
    }),
  ),
);

export function winsOnHard(mission: Mission, { only, preparation }: Plan): boolean {
  return playGame(mission, 'balanced', 'hard', { only, preparation }).won;
}

export interface PlanRecord {
  /** By mission, a plan that wins it. */
  readonly wonBy: Record<string, string>;
  /** By plan, a mission that it loses. */
  readonly losesAt: Record<string, string>;
}

/** Whatever has no such plan or mission is left out. */
export function searchPlans(missions: ReadonlyMap<string, Mission>): PlanRecord {
  const record: PlanRecord = { wonBy: {}, losesAt: {} };
  for (const [id, mission] of missions) {
    const plan = PLANS.find((each) => winsOnHard(mission, each));
    if (plan) record.wonBy[id] = plan.name;
  }
  for (const plan of PLANS) {
    const [id] = [...missions].findLast(([, mission]) => !winsOnHard(mission, plan)) ?? [];
    if (id) record.losesAt[plan.name] = id;
  }
  return record;
}
