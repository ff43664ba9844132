import { sumOf } from '../../systems/core/lists';
import { onceEach } from '../../systems/core/onceEach';
import type { Patch } from '../../systems/tactics/battle';
import type { BattleEvent, Events } from '../../systems/tactics/events';

export function ofType<Type extends BattleEvent['type']>(
  events: Events,
  type: Type,
): (BattleEvent & { type: Type })[] {
  return events.filter((event): event is BattleEvent & { type: Type } => event.type === type);
}

export const harmDoneTo = (id: number, events: Events): number =>
  sumOf(ofType(events, 'harmed'), ({ target, harm }) => (target === id ? harm.amount : 0));

export const fallsIn = (id: number, events: Events): boolean =>
  ofType(events, 'heroFell').some(({ hero }) => hero === id) ||
  ofType(events, 'destroyed').some(({ building }) => building.id === id);

/** The patches that some events lay, each as they leave it. */
export const groundLaidBy = onceEach((events: Events): Patch[] => {
  const last = new Map(
    ofType(events, 'groundChanged').map((event) => [`${event.at.x},${event.at.y}`, event]),
  );
  return [...last.values()].flatMap(({ at, kind }) => (kind ? { ...at, kind } : []));
});
