import type { Edge, Harm, HarmCause } from '../../effects/harmTypes';

const BLOWS: readonly HarmCause[] = ['hero', 'weapon', 'freeStrike', 'trap'];

/** Armour or a drum never stops all of a blow, and is no help against the board. */
export function softened(harm: Harm, to: number, by: Edge): Harm {
  const amount = Math.max(1, to);
  if (amount >= harm.amount || !BLOWS.includes(harm.cause)) return harm;
  return { ...harm, amount, edges: [...new Set([...(harm.edges ?? []), by])] };
}

/** A blow that a shield has stopped stays stopped. */
export function raised(harm: Harm, by: number): Harm {
  return harm.amount === 0 ? harm : { ...harm, amount: harm.amount + by };
}
