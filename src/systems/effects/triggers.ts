import type { HeldEffects } from './held';

/** What an effect does at a moment. `rules` is all that its mode lets it know and do. */
export interface Trigger<Moment, Rules> {
  when?(moment: Moment, rules: Rules, stacks: number): boolean;
  /** Left out, the trigger is only announced, to show that the effect's modifiers have counted. */
  run?(moment: Moment, rules: Rules, stacks: number): void;
}

export type Triggers<Moments, Rules> = {
  readonly [Name in keyof Moments]?: Trigger<Moments[Name], Rules>;
};

/** Far more than any honest chain needs, such as a crowd of bloaters, and within any engine's stack. */
export const CHAIN_LIMITS = { depth: 200, firings: 2000 };

/**
 * Runs triggers, which may set off others, and sees that every chain ends: an effect never answers
 * about a subject while it is still answering about that subject, and there are outer limits.
 */
export class TriggerChain<Moments, Rules> {
  private readonly running: { id: string; subject: unknown }[] = [];
  private firings = 0;

  constructor(
    private readonly table: Readonly<
      Partial<Record<string, { readonly triggers?: Triggers<Moments, Rules> }>>
    >,
    private readonly rules: Rules,
  ) {}

  /** Has each of `effects` answer in turn. `announce` is told of each that does, before it acts. */
  fire<Name extends keyof Moments>(
    name: Name,
    moment: Moments[Name],
    subject: unknown,
    effects: HeldEffects,
    announce?: (id: string) => void,
  ): void {
    const { running, rules } = this;
    for (const { id, stacks } of effects) {
      const trigger = this.table[id]?.triggers?.[name];
      if (!trigger || !this.allows(id, subject) || trigger.when?.(moment, rules, stacks) === false)
        continue;
      this.firings++;
      announce?.(id);
      running.push({ id, subject });
      trigger.run?.(moment, rules, stacks);
      running.pop();
      if (running.length === 0) this.firings = 0;
    }
  }

  private allows(id: string, subject: unknown): boolean {
    const { running, firings } = this;
    if (running.length >= CHAIN_LIMITS.depth || firings >= CHAIN_LIMITS.firings) return false;
    return !running.some((other) => other.id === id && other.subject === subject);
  }
}
