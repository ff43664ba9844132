import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { MAP_FOLDER, mapFileOf, MISSION_IDS } from '../../../src/systems/maps/missions';
import { readMission } from '../../../src/systems/maps/readMission';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { packBattle, unpackBattle } from '../../../src/systems/progress/packedBattle';
import { forecast } from '../../../src/systems/tactics/commands/execute';
import { boonsOf, grantBoon } from '../../../src/systems/tactics/effects/heldBoons';
import { enemyStats } from '../../../src/systems/tactics/effects/stats';
import { act, END_TURN, harmsIn, nightOn, order } from './boards';

function nightWith(boons, drawing) {
  const battle = nightOn(drawing);
  for (const boon of boons) grantBoon(battle, boon);
  return battle;
}

/** Where each boon's icon would show. */
const flashesIn = (events) =>
  events.flatMap(({ type, effect, at }) =>
    type === 'triggered' ? `${effect} ${at.x},${at.y}` : [],
  );

const bash = (battle) => act(battle.heroes[0], 'bash', battle.enemies[0]);
const causesIn = (events) => events.flatMap(({ type, cause }) => (type === 'slain' ? cause : []));

test('Knock-on passes a shove down a file, as its preview shows', () => {
  const BOARD = 'k b d z ~ L';
  const plain = nightWith([], BOARD);
  expect(causesIn(order(plain, bash(plain)))).toEqual([]);

  const battle = nightWith(['knockOn'], BOARD);
  const preview = forecast(battle, [bash(battle)]).events;
  const events = order(battle, bash(battle));
  expect(flashesIn(events)).toEqual(['knockOn 1,0', 'knockOn 2,0']);
  expect(causesIn(events)).toEqual(['water']);
  expect(harmsIn(preview)).toEqual(harmsIn(events));
});

test('Ram bolts shove what they hit, and with Knock-on, what that hits', () => {
  const BOARD = 'B . . . . . . . . b z ~ k';
  const shots = (boons) => forecast(nightWith(boons, BOARD), [END_TURN]).events;
  const collisions = (boons) => harmsIn(shots(boons)).filter((harm) => harm.includes('collision'));
  expect(collisions([])).toEqual([]);
  expect(collisions(['ramBolts'])).toEqual(['9,0 collision 2', '10,0 collision 2']);
  expect(causesIn(shots(['ramBolts']))).toEqual([]);
  expect(causesIn(shots(['ramBolts', 'knockOn']))).toEqual(['water']);
});

test('High ground adds a point for each level, and shows only where it does', () => {
  const shotOn = (boons, drawing) => {
    const battle = nightWith(boons, drawing);
    const { after, events } = forecast(battle, [END_TURN]);
    const [brute] = after.enemies;
    return { damage: enemyStats(after, brute).health - brute.health, flashes: flashesIn(events) };
  };
  const { damage } = shotOn([], '2A . . b ~ k');
  expect(shotOn(['highGround'], '2A . . b ~ k')).toEqual({
    damage: damage + 2,
    flashes: ['highGround 3,0'],
  });
  expect(shotOn(['highGround'], 'A . . b ~ k')).toEqual({ damage, flashes: [] });
});

test('a battle’s boons are saved with it, each once', async () => {
  const mission = await readMission(mapFileOf(MISSION_IDS[0]), (file) =>
    readFile(`public/${MAP_FOLDER}${file}`, 'utf8'),
  );
  const battle = createBattle(mission, 'normal');
  for (const boon of ['knockOn', 'highGround', 'knockOn']) grantBoon(battle, boon);
  const view = { turn: 0, zoom: 1, centre: { x: 0, y: 0 }, selected: [] };
  const loaded = unpackBattle(packBattle({ mission, battle, undoPoints: [], view })).battle;
  expect(boonsOf(loaded)).toEqual(['highGround', 'knockOn']);
  expect(loaded.effects).toContainEqual({ id: 'knockOn', stacks: 1 });
});
