import type { HeldEffects } from './held';

/** So much for each stack, or a list with the amount for one stack, for two, and so on. */
export type Amount = number | readonly number[];

/** Whatever their order in a list, every `set` applies first, then every `percent`, then every `add`. */
type Change<Value> = [Value] extends [number]
  ? { readonly set: number } | { readonly percent: number } | { readonly add: Amount }
  : { readonly set: Value };

/** What a mode's effects can modify: for each sort of subject, its kinds and its stats. */
type Subjects<Of> = Record<keyof Of, { kind: string; stats: object }>;

/** A change to one stat of one sort of subject, or `only` of some of its kinds. */
export type Modifier<Of extends Subjects<Of>> = {
  [Subject in keyof Of]: {
    [Stat in keyof Of[Subject]['stats']]: {
      readonly of: Subject;
      readonly only?: readonly Of[Subject]['kind'][];
      readonly stat: Stat;
    } & Change<Of[Subject]['stats'][Stat]>;
  }[keyof Of[Subject]['stats']];
}[keyof Of];

interface AnyModifier {
  readonly of: string;
  readonly only?: readonly string[];
  readonly stat: string;
  readonly set?: unknown;
  readonly percent?: number;
  readonly add?: Amount;
}

export type ModifierTable = Readonly<
  Partial<Record<string, { readonly modifiers?: readonly AnyModifier[] }>>
>;

export function amountAt(amount: Amount, stacks: number): number {
  if (typeof amount === 'number') return amount * stacks;
  return amount[Math.min(stacks, amount.length) - 1] ?? 0;
}

/** A subject's stats under some effects. A whole number stays whole under a percentage. */
export function modified<Stats extends object>(
  base: Stats,
  subject: { readonly of: string; readonly kind: string },
  effects: HeldEffects,
  table: ModifierTable,
): Stats {
  const stats = { ...base } as Record<string, unknown>;
  const changes = effects.flatMap(({ id, stacks }) =>
    (table[id]?.modifiers ?? [])
      .filter(({ of, only }) => of === subject.of && (only?.includes(subject.kind) ?? true))
      .map((modifier) => ({ ...modifier, stacks })),
  );
  for (const { stat, set } of changes) if (set !== undefined) stats[stat] = set;
  for (const { stat, percent } of changes) {
    if (percent === undefined) continue;
    const value = Number(stats[stat]);
    const scaled = (value * percent) / 100;
    stats[stat] = Number.isInteger(value) ? Math.round(scaled) : scaled;
  }
  for (const { stat, add, stacks } of changes)
    if (add !== undefined) stats[stat] = Math.max(0, Number(stats[stat]) + amountAt(add, stacks));
  return stats as Stats;
}
