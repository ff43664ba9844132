import { expect, test } from 'vitest';
import { loadMission, playGame } from '../../../tools/sim/tacticsBots';

// `npm run sim:balance` plays every bot on every mission. This is a quick sample of that.
test.each(['first-light', 'bell-gorge', 'high-crag'])(
  'on %s, the balanced bot wins and the idle one loses',
  async (id) => {
    const mission = await loadMission(id);
    expect(playGame(mission, 'balanced', 'normal')).toMatchObject({ won: true, stuckWorkers: 0 });
    expect(playGame(mission, 'idle', 'normal')).toMatchObject({ won: false, stuckWorkers: 0 });
  },
);
