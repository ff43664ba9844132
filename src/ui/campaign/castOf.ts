import type { EnemyKind } from '../../systems/catalog/enemies';
import type { HeroKind } from '../../systems/catalog/heroes';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import type { Mission } from '../../systems/tactics/mission';

export type CastKind = HeroKind | EnemyKind | BuildingKind;

export interface CastMember {
  readonly kind: CastKind;
  readonly isFresh: boolean;
}

const MOST_IN_CAST = 6;

const sideOf = ({ heroes, buildable }: Mission): CastKind[] => [
  ...heroes.map(({ kind }) => kind),
  ...buildable,
];

/** Who and what is on an island. What the player has not met comes first. */
export function castOf(mission: Mission, met: readonly string[]): CastMember[] {
  const horde = mission.waves.flatMap((wave) => wave.map(({ kind }) => kind)).toReversed();
  const all = [...mission.heroes.map(({ kind }) => kind), ...horde, ...mission.buildable];
  const fresh = all.filter((kind) => !met.includes(`island:${kind}`));
  return [...new Set([...fresh, ...horde])]
    .slice(0, MOST_IN_CAST)
    .map((kind) => ({ kind, isFresh: fresh.includes(kind) }));
}

/** The heroes and buildings that the player has in `next` and had not in `won`. */
export function unlockedBetween(won: Mission, next: Mission): CastKind[] {
  return [...new Set(sideOf(next))].filter((kind) => !sideOf(won).includes(kind));
}
