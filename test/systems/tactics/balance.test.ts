import { expect, test } from 'vitest';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { loadMission, playGame } from '../../../tools/sim/tacticsBots';

// `.ci/run` plays every bot on every island. This is the quick part of that.
test.each(MISSION_IDS)('on %s, the balanced bot wins and the idle one loses', async (id) => {
  const mission = await loadMission(id);
  expect(playGame(mission, 'balanced', 'normal')).toMatchObject({ won: true, stuckWorkers: 0 });
  expect(playGame(mission, 'idle', 'normal')).toMatchObject({ won: false, stuckWorkers: 0 });
});
