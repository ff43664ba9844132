import { onceEach } from '../core/onceEach';
import { NO_EFFECTS, type HeldEffects } from './held';

/**
 * Wraps the working out of stats, so that it runs once for each kind and each pair of lists: the
 * effects that hold for the whole game, and the subject's own.
 */
export function cacheStats<Kind, Stats extends object>(
  work: (kind: Kind, effects: HeldEffects) => Stats,
): (kind: Kind, shared: HeldEffects, own?: HeldEffects) => Stats {
  type ByKind = Map<Kind, Stats>;
  const cacheUnder = onceEach<HeldEffects, { plain: ByKind; byOwn: (own: HeldEffects) => ByKind }>(
    () => ({
      plain: new Map(),
      byOwn: onceEach<HeldEffects, ByKind>(() => new Map()),
    }),
  );
  // Nearly every call is about the same game as the last.
  let lastShared = NO_EFFECTS;
  let cache = cacheUnder(lastShared);

  return (kind, shared, own = NO_EFFECTS) => {
    if (shared !== lastShared) cache = cacheUnder((lastShared = shared));
    const known = own.length === 0 ? cache.plain : cache.byOwn(own);
    let stats = known.get(kind);
    if (!stats) known.set(kind, (stats = work(kind, [...own, ...shared])));
    return stats;
  };
}
