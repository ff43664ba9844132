// Plays every bot on every mission, on normal, and fails unless each does as well or as badly as it should.
import { keysOf } from '../../src/systems/core/lists';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { loadMission, playGame, TACTICS_BOTS, type TacticsBotName } from './tacticsBots';

/** One idea alone is enough for the first mission, and for no other. */
function shouldWin(bot: TacticsBotName, isFirst: boolean): boolean {
  return bot === 'balanced' || (isFirst && bot !== 'idle');
}

for (const map of MISSION_IDS) {
  const mission = await loadMission(map);
  for (const bot of keysOf(TACTICS_BOTS)) {
    const { won, night, keepHealth, stuckWorkers } = playGame(mission, bot, 'normal');
    const isRight = won === shouldWin(bot, map === MISSION_IDS[0]) && stuckWorkers === 0;
    const outcome = won ? `won, keep ${keepHealth}` : `lost on night ${night}`;
    console.log(
      `${isRight ? 'ok   ' : 'WRONG'} ${map.padEnd(12)} ${bot.padEnd(9)} ${outcome}, ${stuckWorkers} stuck`,
    );
    if (!isRight) process.exitCode = 1;
  }
}
