import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { skirmishOuting } from '../../../src/app/skirmish/skirmishOuting';
import { createStream } from '../../../src/systems/core/random';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { packBattle, unpackBattle } from '../../../src/systems/progress/packedBattle';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { tickBattle } from '../../../src/systems/tactics/tick';
import { randomCommand } from '../tactics/randomPlay';

const VIEW = { turn: 1, zoom: 0.5, centre: { x: 3, y: 4 }, selected: [1] };
const TICKS_BETWEEN_SAVES = 331;

const plain = (value) => JSON.parse(JSON.stringify(value));

test.each(MISSION_IDS)('%s, played at random, reads back the same from every save', async (id) => {
  const mission = await readMission(mapFileOf(id), async (file) =>
    readFileSync(`public/assets/maps/${file}`, 'utf8'),
  );
  const random = createStream(id, 'saves');
  const battle = createBattle(mission, 'easy');
  // The last night has the bosses.
  battle.waves.reverse();
  while (battle.ticks < 5000 && ['day', 'night'].includes(battle.phase)) {
    if (battle.ticks % TICKS_BETWEEN_SAVES === 0) {
      const read = unpackBattle(packBattle({ mission, battle, undoPoints: [], view: VIEW }));
      expect(JSON.stringify(read?.battle.board)).toBe(JSON.stringify(battle.board));
      expect(plain({ ...read.battle, board: 0 })).toEqual(plain({ ...battle, board: 0 }));
    }
    if (battle.ticks === 700) execute(battle, { type: 'callNight' }, []);
    if (battle.phase === 'day' ? battle.ticks % 40 === 0 : isPlayersTurn(battle))
      execute(battle, randomCommand(battle, random), []);
    tickBattle(battle, []);
  }
});

test.each(['peaceful', 'hard'])('a %s skirmish reads back with its island', (challenge) => {
  const skirmish = { seed: 'saved', size: 'large', region: 'frost', challenge };
  const { mission, difficulty } = skirmishOuting(skirmish, { bestNights: {} });
  const sitting = {
    mission,
    battle: createBattle(mission, difficulty),
    undoPoints: [],
    view: VIEW,
  };
  expect(plain(unpackBattle(packBattle(sitting)))).toEqual(plain(sitting));
});

test.each(['', 'not base64!', btoa('not deflated')])('%j is no battle', (text) => {
  expect(unpackBattle(text)).toBeUndefined();
});
