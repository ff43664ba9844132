import { downloadCode, downloadText } from '../../platform/download';
import { MAP_FOLDER, mapFileOf, MISSION_IDS, type MissionId } from '../../systems/maps/missions';
import { recordVictory } from '../../systems/progress/tacticsRecords';
import { keepPercent } from '../../systems/tactics/combat/harm';
import type { Difficulty } from '../../systems/tactics/content/difficulties';
import type { Outing } from './Outing';

/** One of the game's own missions. */
export async function islandOuting(map: MissionId, difficulty: Difficulty): Promise<Outing> {
  const { readMission } = await downloadCode(
    'readMission.js',
    import('../../systems/maps/readMission'),
  );
  const next = MISSION_IDS[MISSION_IDS.indexOf(map) + 1];
  return {
    mission: await readMission(mapFileOf(map), (file) => downloadText(MAP_FOLDER + file)),
    difficulty,
    route: { mode: 'tactics', map, difficulty },
    next: next && { mode: 'tactics', map: next, difficulty },
    teaches: map === MISSION_IDS[0],
    record({ tactics }, battle) {
      // Gems are paid out on a win alone, or calling the night and losing would be a mint.
      if (battle.phase !== 'won') return;
      tactics.gems += battle.gems;
      recordVictory(tactics, { map, difficulty, keepPercent: keepPercent(battle) });
    },
  };
}
