import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { setUpSkirmish } from '../../../src/app/skirmish/setUpSkirmish';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { createStream } from '../../../src/systems/core/random';
import { mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { packBattle, unpackBattle } from '../../../src/systems/progress/packedBattle';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { tickBattle } from '../../../src/systems/tactics/tick';
import { missionOn } from '../tactics/boards';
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
  const skirmish = {
    seed: 'saved',
    size: 'large',
    region: 'frost',
    challenge,
    version: CONTENT_VERSION,
  };
  const { mission, difficulty } = setUpSkirmish(skirmish, { bestNights: {} });
  const resumePoint = {
    mission,
    battle: createBattle(mission, difficulty),
    undoPoints: [],
    view: VIEW,
  };
  expect(plain(unpackBattle(packBattle(resumePoint)))).toEqual(plain(resumePoint));
});

/** As many nights, and as many zombies a night, as a map may have. */
function longSiege() {
  const wave = Array.from({ length: 999 }, (_, index) => ({
    kind: 'shambler',
    landing: index % 2,
    round: 1,
  }));
  const mission = missionOn('. . . . L\n. K . k .\n. . . . L', {
    region: 'meadow',
    landings: [0, 2].map((y) => ({ name: 'Cove', x: 4, y })),
    waves: Array(100).fill(wave),
  });
  return { mission, battle: createBattle(mission, 'normal'), undoPoints: [], view: VIEW };
}

test('the longest siege reads back with a turn of undo points, from a few kilobytes', () => {
  const resumePoint = longSiege();
  const text = packBattle({ ...resumePoint, undoPoints: Array(3).fill(resumePoint.battle) });
  const read = unpackBattle(text);
  expect(text.length).toBeLessThan(20_000);
  expect(read.undoPoints).toHaveLength(3);
  for (const { waves } of [read.battle, ...read.undoPoints])
    expect(JSON.stringify(waves)).toBe(JSON.stringify(resumePoint.battle.waves));
});

test('so does one that was stored with its waves spelled out, at over 8 MB', () => {
  const resumePoint = longSiege();
  const state = JSON.parse(strFromU8(inflateSync(Buffer.from(packBattle(resumePoint), 'base64'))));
  const battle = { ...state.battles[0], waves: resumePoint.battle.waves };
  const json = JSON.stringify({ ...state, waves: undefined, battles: [battle, battle] });
  expect(json.length).toBeGreaterThan(8_000_000);
  const text = Buffer.from(deflateSync(strToU8(json), { level: 1 })).toString('base64');
  expect(unpackBattle(text).undoPoints[0].waves.flat()).toHaveLength(99_900);
});

test.each([
  ['a number that JSON loses', ({ battle }) => (battle.gems = NaN)],
  ['a field that the format lacks', ({ battle }) => (battle.heroes[0].mood = 1)],
  ['a mission out of bounds', ({ mission }) => (mission.stock.wood = 1e9)],
])('a battle with %s is refused, not written', (_, spoil) => {
  const mission = missionOn('. . . . L\n. K . k .\n. . . . .', {
    region: 'meadow',
    landings: [],
    waves: [],
  });
  const resumePoint = {
    mission,
    battle: createBattle(mission, 'easy'),
    undoPoints: [],
    view: VIEW,
  };
  expect(unpackBattle(packBattle({ ...resumePoint, mission: { ...mission } }))).toBeDefined();
  spoil(resumePoint);
  expect(() => packBattle(resumePoint)).toThrow();
});

test.each(['', 'not base64!', btoa('not deflated')])('%j is no battle', (text) => {
  expect(unpackBattle(text)).toBeUndefined();
});
