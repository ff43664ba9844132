import { holding } from '../../systems/effects/held';
import { MISSION_IDS, type MissionId } from '../../systems/maps/missions';
import { bountyOf } from '../../systems/progress/bounty';
import { missionAfter, recordMissionWin, starsFor } from '../../systems/progress/campaign';
import { bonusOf, haulFor, withHaul } from '../../systems/progress/haul';
import type { Save } from '../../systems/progress/save';
import { recruitAt } from '../../systems/progress/shop';
import { keepPercent } from '../../systems/tactics/combat/keepPercent';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import type { BattleSetup } from './BattleSetup';

/** One of the campaign's missions. */
export function setUpMission(
  map: MissionId,
  mission: Mission,
  difficulty: Difficulty,
  opening: Save,
): BattleSetup {
  const haul = haulFor(opening, map);
  const next = missionAfter(map);
  return {
    mission: withHaul(mission, haul),
    haul,
    bonus: haul && bonusOf(mission, haul),
    difficulty,
    preparation: {
      loadouts: opening.loadouts,
      effects: holding(opening.purchases.fort),
      // Only a win changes the gems earned, so a restart is dealt the same boons and a second play others.
      boonSeed: `${map} ${opening.tactics.gems}`,
    },
    route: { mode: 'tactics', map, difficulty },
    map,
    campaign: { map, next: { mode: 'campaign', show: next ?? 'ending', difficulty } },
    teaches: map === MISSION_IDS[0],
    record(save, battle) {
      if (battle.phase !== 'won') return { gems: 0 };
      const { heroesFallen } = battle.tally;
      const gems = bountyOf(battle);
      const missionWin = { map, difficulty, keepPercent: keepPercent(battle), heroesFallen, gems };
      const recruit = recruitAt(save, map);
      return {
        gems: recordMissionWin(save.tactics, missionWin),
        stars: starsFor(missionWin),
        recruit,
      };
    },
  };
}
