import { BUILDABLE, isArmament, structureOf, type BuildingKind } from '../content/buildings';

export const PICKS = ['best', 'random', 'none'] as const;
export type Picks = (typeof PICKS)[number];

/** A bot's one idea of how to play. */
export interface Style {
  readonly builds: readonly BuildingKind[];
  /** How many barriers it lays across the horde's routes each day. */
  readonly barriersADay: number;
  /** Otherwise its heroes keep out of the way. */
  readonly fights: boolean;
  readonly usesAbilities: boolean;
  /** Otherwise it plays as if no enemy had marked anything. */
  readonly readsMarks: boolean;
  /** Otherwise it judges an order by what that does at once, and builds only roughly where the routes are. */
  readonly plansAhead: boolean;
  /** How it chooses among the boons on offer. Left out, it takes the best. */
  readonly picks?: Picks;
}

export const BALANCED: Style = {
  builds: BUILDABLE,
  barriersADay: 1,
  fights: true,
  usesAbilities: true,
  readsMarks: true,
  plansAhead: true,
};

export const NOVICE: Style = { ...BALANCED, readsMarks: false, plansAhead: false };

/** It builds no other weapon, trap or barrier than these. */
export function buildingOnly(style: Style, kinds: readonly BuildingKind[]): Style {
  const isDefence = (kind: BuildingKind): boolean =>
    isArmament(kind) || structureOf(kind).rampart === true;
  const builds = style.builds.filter((kind) => !isDefence(kind) || kinds.includes(kind));
  // With nothing else to spend on, it walls all day.
  return { ...style, builds, barriersADay: builds.some(isArmament) ? style.barriersADay : 12 };
}
