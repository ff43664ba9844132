/** All that state keeps of an effect. What it does is in its mode's table, under its id. */
export interface HeldEffect {
  readonly id: string;
  /** Its level, or how many copies are held. */
  readonly stacks: number;
  /** For one that wears off: how much is left, of how long in all. Its mode says in what unit. */
  left?: number;
  readonly duration?: number;
}

/** A list is replaced and never changed, so that what is worked out from it can be cached. */
export type HeldEffects = readonly HeldEffect[];

export interface Holder {
  effects: HeldEffects;
}

export const NO_EFFECTS: HeldEffects = [];

/** Stands for a holder where there is none, as in the field guide. */
export const NO_HOLDER: Readonly<Holder> = { effects: NO_EFFECTS };

/** From stacks by id. One with no stacks is not held. */
export function holding(stacksById: Readonly<Partial<Record<string, number>>>): HeldEffects {
  return Object.entries(stacksById).flatMap(([id, stacks]) => (stacks ? { id, stacks } : []));
}

export function findEffect({ effects }: Readonly<Holder>, id: string): HeldEffect | undefined {
  for (const held of effects) if (held.id === id) return held;
  return undefined;
}

export function removeEffect(holder: Holder, id: string): void {
  holder.effects = holder.effects.filter((held) => held.id !== id);
}

/** It takes the place of any with its id, and comes last. */
export function addEffect(holder: Holder, added: HeldEffect): void {
  holder.effects = [...holder.effects.filter(({ id }) => id !== added.id), added];
}
