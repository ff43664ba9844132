import type { SavedBattle } from '../../systems/progress/savedBattles';
import { campaign as words } from '../text/campaign';
import { skirmish } from '../text/skirmish';

function wordFor(table: Readonly<Record<string, string>>, key?: string): string | undefined {
  return Object.entries(table).find(([name]) => name === key)?.[1];
}

/** The lines that tell a saved battle from other tries at its island. */
export function describeBattle(battle: SavedBattle): string[] {
  const { route, haul, savedAt } = battle;
  const lines = [
    [words.standing(battle), wordFor(skirmish.challenges, route.difficulty ?? 'normal')],
    [wordFor(skirmish.sizes, route.size), wordFor(skirmish.regions, route.region)],
    [haul && words.withHaul],
    [savedAt && words.savedAt(savedAt)],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean);
}
