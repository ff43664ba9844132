import { dateAndTime } from '../../locales/format';
import { TEXT, wordFor } from '../../locales/text';
import type { SavedBattle } from '../../systems/progress/savedBattles';
import { standingOf } from '../wording/progress';

const words = TEXT.campaign;

/** The lines that tell a saved battle from other tries at its island. */
export function describeBattle(battle: SavedBattle): string[] {
  const { route, haul, savedAt } = battle;
  const lines = [
    [standingOf(battle), wordFor(TEXT.skirmish.challenges, route.difficulty ?? 'normal')],
    [wordFor(TEXT.skirmish.sizes, route.size), wordFor(TEXT.skirmish.regions, route.region)],
    [haul && words.withHaul],
    [savedAt && dateAndTime(savedAt)],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean);
}
