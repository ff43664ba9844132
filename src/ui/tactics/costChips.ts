import { portraitOf } from '../../app/tactics/looks';
import { STATUS_LOOKS } from '../../app/tactics/looks/statuses';
import type { Loss, TurnCost } from '../../app/tactics/turnCost';
import { counted, sentences, withCommas } from '../../locales/format';
import { TEXT, wordFor } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { sumOf } from '../../systems/core/lists';
import { nameOf } from '../wording/almanac';
import { countedNames } from './countedNames';

const words = TEXT.turnCost;

/** One entry of the strip. Buildings of a kind that meet the same fate share one. */
export interface CostChip {
  readonly icon: IconName;
  readonly name: string;
  readonly fate: string;
  readonly spoken: string;
  /** A picture of each thing that deals the harm. */
  readonly faces: readonly IconName[];
  /** Something falls, or the mission is lost. */
  readonly isGrave: boolean;
  readonly losses: readonly Loss[];
}

function chipOf(first: Loss, losses: readonly Loss[]): CostChip {
  const { victim, falls } = first;
  const count = losses.length;
  const amount = sumOf(losses, (loss) => loss.amount);
  const fullName = counted(nameOf(victim), count);
  const strikers = [...new Set(losses.flatMap((loss) => loss.strikers))];
  const said = falls
    ? words.spoken.falls({ name: fullName, count })
    : words.spoken.takes({ name: fullName, amount });
  const isBurnt = losses.some((loss) => loss.isBurnt);
  const causes = withCommas([countedNames(strikers), isBurnt && words.spoken.fire]);
  return {
    icon: portraitOf(victim),
    name: counted(wordFor(words.shortNames, victim.kind) ?? nameOf(victim), count),
    fate: falls ? words.falls({ count }) : words.minus({ amount }),
    spoken: causes ? words.spoken.struckBy({ loss: said, strikers: causes }) : said,
    faces: [...(isBurnt ? [STATUS_LOOKS.burning.icon] : []), ...strikers.map(({ kind }) => kind)],
    isGrave: losses.some((loss) => loss.isGrave),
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
    { icon: 'skull', name, fate, spoken: spoken.loses, faces: [], isGrave: true, losses: fatal },
    ...chips,
  ];
}

/** The whole strip, for a screen reader. */
export function narrateCost(cost: TurnCost): string {
  const phrases = costChipsOf(cost).map(({ spoken }) => spoken);
  return TEXT.format.labelled({
    label: words.title,
    value: sentences(phrases.length > 0 ? phrases : [words.allSafe]),
  });
}
