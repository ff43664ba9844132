// What release a14e82f stored and shared, and what it made of each. These fixtures are never edited.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRoute, routeBackTo } from '../src/app/route';
import { RunnerSession } from '../src/app/runner/RunnerSession';
import { openMission } from '../src/app/tactics/openMission';
import { haulFor } from '../src/systems/progress/haul';
import { readSaveFile } from '../src/systems/progress/saveFile';
import { stepGhost } from '../src/systems/runner/sharing/ghost';
import { isOver } from '../src/systems/tactics/battle';
import { fullHealthOf } from '../src/systems/tactics/combat/harm';
import { dealWave } from '../src/systems/tactics/dealWave';
import { speedOf } from '../src/systems/tactics/movement/load';
import { newDevice } from './app/device';
import EXPECTED from './fixtures/a14e82f/expected.json';
import { islandDigest } from './islandDigest';

const frozen = (name) => readFileSync(`test/fixtures/a14e82f/${name}`);
const returningTab = () => newDevice({ 'duskward.save': frozen('save.json').toString() }).openTab();

function ghostsRunAt(tab, query) {
  const { ghost } = new RunnerSession(tab, readRoute(query)).attempt;
  while (!ghost.run.ending) stepGhost(ghost);
  const { kit, score, distance } = ghost.run;
  const [points, metres] = [score.points, distance].map(Math.floor);
  return { runner: kit.runner, points, metres, gems: score.gems };
}

function factsOf({ outing, table: { battle, conductor } }) {
  const { phase, day, round, stock } = battle;
  const place = ({ kind, x, y, health }) => `${kind} ${x},${y} ${health}`;
  const flags = (thing, ...names) => names.map((name) => (thing[name] ? ` ${name}` : '')).join('');
  return {
    name: outing.mission.name,
    ...{ phase, day, round, stock },
    undoSteps: conductor.history.undoPoints.length,
    heroes: battle.heroes.map(
      (hero) => `${place(hero)}/${fullHealthOf(hero)} speed ${speedOf(hero)}`,
    ),
    enemies: battle.enemies.map((enemy) => place(enemy) + flags(enemy, 'pinned', 'stunned')),
    buildings: battle.buildings.map(
      (building) => `${place(building)}/${fullHealthOf(building)}${flags(building, 'frozen')}`,
    ),
    workers: battle.workers.length,
  };
}

describe('its save', () => {
  test('opens with its purchases, stars and haul, and nothing to report', () => {
    const tab = returningTab();
    const save = tab.profile.save.value;
    const stored = JSON.parse(frozen('save.json'));
    expect(save.purchases).toMatchObject(stored.purchases);
    expect(save.journal).toMatchObject(stored.journal);
    expect(save.loadouts).toEqual(stored.loadouts);
    expect(save.tactics).toMatchObject(stored.tactics);
    expect(save.runner).toMatchObject(stored.runner);
    expect(haulFor(save, 'kings-mire')).toMatchObject(stored.haul);
    expect(tab.notices).toEqual([]);
  });

  test.each(EXPECTED.battles)('resumes $name by $phase, and plays it to its end', async (facts) => {
    const tab = returningTab();
    const saved = tab.profile.save.value.battles.find(({ name }) => name === facts.name);
    const session = await openMission(tab, routeBackTo(saved));
    expect(factsOf(session)).toEqual(facts);

    const { conductor } = session.table;
    while (conductor.canUndo) conductor.undo();
    while (!isOver(conductor.battle)) {
      if (conductor.takesOrders)
        conductor.give([{ type: conductor.battle.phase === 'day' ? 'callNight' : 'endTurn' }]);
      conductor.advance();
    }
    expect(tab.notices).toEqual([]);
  });

  test('replays its ghost', () => {
    const { seed, ...result } = EXPECTED.ghost;
    expect(ghostsRunAt(returningTab(), `?mode=runner&seed=${seed}`)).toMatchObject(result);
  });
});

test('its export imports with every battle and map', () => {
  const { save, maps } = readSaveFile(frozen('export.json'));
  expect(save).toEqual(returningTab().profile.save.value);
  expect(save.battles).toHaveLength(EXPECTED.battles.length);
  expect(maps).toHaveLength(1);
});

test.each(EXPECTED.links)('its link to a run by the $runner replays', ({ query, ...result }) => {
  expect(ghostsRunAt(newDevice().openTab({ probe: true }), query)).toEqual(result);
});

test.each(EXPECTED.islands)('$query is still $name', async ({ query, name, digest }) => {
  const { mission } = (await openMission(newDevice().openTab(), readRoute(query))).outing;
  const laterWaves = [4, 9].map((night) =>
    dealWave(mission.endlessSeed, night, mission.landings.length),
  );
  expect([mission.name, islandDigest(mission, laterWaves)]).toEqual([name, digest]);
});
