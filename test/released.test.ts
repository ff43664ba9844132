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
import { fullHealthOf } from '../src/systems/tactics/effects/stats';
import { hasStatus } from '../src/systems/tactics/effects/status';
import { speedOf } from '../src/systems/tactics/movement/load';
import { newDevice } from './app/device';
import EXPECTED from './fixtures/a14e82f/expected.json';
import { digestOfIslandAt } from './islandDigest';

const frozen = (name) => readFileSync(`test/fixtures/a14e82f/${name}`);
const returningTab = () => newDevice({ 'duskward.save': frozen('save.json').toString() }).openTab();

function ghostsRunAt(tab, query) {
  const [ghost] = new RunnerSession(tab, readRoute(query)).attempt.ghosts;
  while (!ghost.run.ending) stepGhost(ghost);
  const { kit, score, distance } = ghost.run;
  const [points, metres] = [score.points, distance].map(Math.floor);
  return { runner: kit.runner, points, metres, gems: score.gems };
}

function factsOf({ setup, parts: { battle, controller } }) {
  const { phase, day, round, stock } = battle;
  const place = ({ kind, x, y, health }) => `${kind} ${x},${y} ${health}`;
  const flags = (thing, ...names) =>
    names.map((name) => (hasStatus(thing, name) ? ` ${name}` : '')).join('');
  return {
    name: setup.mission.name,
    ...{ phase, day, round, stock },
    undoSteps: controller.history.undoPoints.length,
    heroes: battle.heroes.map(
      (hero) => `${place(hero)}/${fullHealthOf(battle, hero)} speed ${speedOf(battle, hero)}`,
    ),
    enemies: battle.enemies.map((enemy) => place(enemy) + flags(enemy, 'pinned', 'stunned')),
    buildings: battle.buildings.map(
      (building) =>
        `${place(building)}/${fullHealthOf(battle, building)}${flags(building, 'frozen')}`,
    ),
    workers: battle.workers.length,
  };
}

describe('its save', () => {
  test('opens with its purchases, stars and haul, and nothing to report', () => {
    const tab = returningTab();
    const save = tab.profile.save.value;
    const stored = JSON.parse(frozen('save.json'));
    const road = { magnetTime: 2, shieldTime: 0, doubleTime: 3, flair: 2, headStart: 1 };
    expect(save.purchases).toMatchObject({ ...stored.purchases, road });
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

    const { controller } = session.parts;
    while (controller.canUndo) controller.undo();
    while (!isOver(controller.battle)) {
      if (controller.takesOrders)
        controller.give([{ type: controller.battle.phase === 'day' ? 'callNight' : 'endTurn' }]);
      controller.advance();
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

test.each(EXPECTED.islands)('$query is still $name', async ({ query, digest }) => {
  expect(await digestOfIslandAt(query)).toBe(digest);
});
