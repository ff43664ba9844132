import { dayOf } from '../../app/runner/seeds';
import type { SiegeGame } from '../../app/siege/SiegeGame';
import { dayName } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { siegeCounts, siegeScore } from '../../systems/expedition/siege';
import type { Battle } from '../../systems/tactics/battle';
import { keepPercent } from '../../systems/tactics/combat/keepPercent';
import type { Mission } from '../../systems/tactics/mission';
import { islandName } from '../wording/islandName';

const words = TEXT.siege;

export function siegeTitle(seed: string): string {
  const day = dayOf(seed);
  return day ? words.dailyOf({ day: dayName(day) }) : words.title;
}

/** A few lines for a chat, with a sign for each night. */
export function siegeLines(
  { spec, isPractice }: SiegeGame,
  battle: Battle,
  mission: Mission,
): string[] {
  const { night, boardKill } = siegeCounts(battle);
  const nights = mission.waves
    .map((_, index) => (index < night ? '🌕' : index === night ? '💀' : '🌑'))
    .join('');
  const score = words.shareScore({ isWon: battle.phase === 'won', score: siegeScore(battle) });
  return [
    words.shareHead({ title: siegeTitle(spec.seed), island: islandName(mission.name) }),
    [nights, score, isPractice && words.sharePractice].filter(Boolean).join(' '),
    words.shareFacts({
      keep: keepPercent(battle),
      boardKills: boardKill,
      wagers: battle.chronicle?.wagers ?? 0,
    }),
  ];
}
