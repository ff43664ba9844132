import { turnCostText as words } from '../text/turnCost';
import type { Loss, TurnCost } from '../../app/tactics/turnCost';
import type { IconName } from '../../platform/art/generated/icons';
import { sumOf } from '../../systems/core/lists';
import { nameOf } from './describeThing';
import { sentences } from './narrateEvents';

/** One entry of the strip. Buildings of a kind that meet the same fate share one. */
export interface CostChip {
  readonly icon: IconName;
  readonly name: string;
  readonly fate: string;
  readonly spoken: string;
  /** Something falls, or the mission is lost. */
  readonly isGrave: boolean;
  readonly losses: readonly Loss[];
}

function chipOf(first: Loss, losses: readonly Loss[]): CostChip {
  const { victim, falls } = first;
  const count = losses.length;
  const amount = sumOf(losses, (loss) => loss.amount);
  const fullName = words.several(nameOf(victim), count);
  return {
    icon: victim.kind,
    name: words.several(words.shortNames[victim.kind] ?? nameOf(victim), count),
    fate: falls ? words.falls(count) : words.minus(amount),
    spoken: falls ? words.spoken.falls(fullName, count) : words.spoken.takes(fullName, amount),
    isGrave: falls,
    losses,
  };
}

/** The gravest first. */
export function costChipsOf({ losesMission, losses }: TurnCost): CostChip[] {
  const chips = losses.flatMap((loss) => {
    const alike = losses.filter(
      ({ victim, falls }) => victim.kind === loss.victim.kind && falls === loss.falls,
    );
    return alike[0] === loss ? chipOf(loss, alike) : [];
  });
  if (!losesMission) return chips;
  const { mission: name, lost: fate, spoken } = words;
  const fatal = losses.slice(0, 1);
  return [
    { icon: 'skull', name, fate, spoken: spoken.loses, isGrave: true, losses: fatal },
    ...chips,
  ];
}

/** The whole strip, for a screen reader. */
export function narrateCost(cost: TurnCost): string {
  const phrases = costChipsOf(cost).map(({ spoken }) => spoken);
  return `${words.title}: ${sentences(phrases.length > 0 ? phrases : [words.allSafe])}`;
}
