import type { EnemyKind } from '../../systems/catalog/enemies';
import type { Battle } from '../../systems/tactics/battle';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import { countersOf } from '../../systems/tactics/content/enemies';

export interface Foes {
  readonly kind: EnemyKind;
  readonly count: number;
  /** Those that can be built on this island, best first. */
  readonly counters: readonly BuildingKind[];
}

/** Tonight's wave by kind, the most numerous first. */
export function tonightsFoes({ waves, day, buildable }: Battle): Foes[] {
  const kinds = (waves[day - 1] ?? []).map(({ kind }) => kind);
  return [...new Set(kinds)]
    .map((kind) => ({
      kind,
      count: kinds.filter((other) => other === kind).length,
      counters: countersOf(kind).filter((counter) => buildable.includes(counter)),
    }))
    .sort((a, b) => b.count - a.count);
}
