import { removeItem } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Patch } from '../battle';
import { FIRE, type PatchKind } from '../content/patches';
import type { Events } from '../events';
import { cellOf } from '../lookup';

export function patchAt({ patches }: Battle, at: Point): Patch | undefined {
  return patches.find((patch) => samePoint(patch, at));
}

/** Changes what lies on a cell, with nothing following from it. */
export function setPatch(battle: Battle, at: Point, kind: PatchKind | null, events: Events): void {
  const before = patchAt(battle, at);
  if (before) removeItem(battle.patches, before);
  if (kind)
    battle.patches.push({ ...cellOf(at), kind, ...(kind === 'burning' && { left: FIRE.rounds }) });
  if (kind !== (before?.kind ?? null)) events.push({ type: 'groundChanged', at: cellOf(at), kind });
}

/** At a round's end. */
export function burnDown(battle: Battle, events: Events): void {
  for (const patch of [...battle.patches])
    if (patch.left !== undefined && --patch.left === 0) setPatch(battle, patch, null, events);
}

export function clearPatches(battle: Battle, events: Events): void {
  for (const patch of [...battle.patches]) setPatch(battle, patch, null, events);
}
