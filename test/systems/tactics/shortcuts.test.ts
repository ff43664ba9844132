// Previews and crowds take short cuts. These hold them to the long way round.
import { expect, test } from 'vitest';
import { createStream, nextInteger, pickOne } from '../../../src/systems/core/random';
import { canWorkersReach, sitesWalledInBy } from '../../../src/systems/tactics/building/access';
import { pathsPastSites } from '../../../src/systems/tactics/building/pathsPastSites';
import { withWorksDone } from '../../../src/systems/tactics/building/works';
import { pathsTonight } from '../../../src/systems/tactics/combat/hordePaths';
import { judgeBuild } from '../../../src/systems/tactics/commands/buildCommands';
import { execute, forecast } from '../../../src/systems/tactics/commands/execute';
import { addWorker } from '../../../src/systems/tactics/spawn';
import { pointOf, withCells } from '../../../src/systems/tactics/terrain/board';
import { NO_REGION, regionsOf } from '../../../src/systems/tactics/terrain/regions';
import { at, build, dayOn, order, run, runUntil } from './boards';
import { randomBattle } from './randomPlay';

const anyCell = (random) => at(nextInteger(random, 0, 11), nextInteger(random, 0, 9));

/** Each cell as the first cell of its region, which is the same however regions are numbered. */
function partsOf(regions) {
  const { board } = regions;
  const labels = board.cells.map((_, index) => regions.at(pointOf(board, index)));
  return labels.map((label) => (label === NO_REGION ? -1 : labels.indexOf(label)));
}

test('closing cells splits regions as building over them would', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createStream(String(seed), 'regions');
    let { board } = randomBattle(random);
    let regions = regionsOf(board);
    for (let step = 0; step < 25; step++) {
      const cells = [anyCell(random), anyCell(random)];
      regions = regions.without(cells);
      board = withCells(board, cells, { passage: 'none' });
      expect(partsOf(regions)).toEqual(partsOf(regionsOf(board)));
    }
  }
});

test('a ghost shows the routes and the walled-in sites that building it would bring', () => {
  const seen = { reroutes: 0, walledIn: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const random = createStream(String(seed), 'ghosts');
    const battle = randomBattle(random, 'hold');
    for (let step = 0; step < 12; step++) {
      const [from, to] = [anyCell(random), anyCell(random)];
      const kind = pickOne(random, battle.buildable);
      const command =
        step % 2 ? build(kind, to.x, to.y) : { type: 'buildLine', kind: 'wall', from, to };
      const plots = judgeBuild(battle, command).flatMap(({ plot, refusal }) =>
        refusal ? [] : plot,
      );
      const { after } = forecast(battle, [command]);
      const paths = pathsTonight(withWorksDone(battle));
      const rerouted = pathsPastSites(battle, paths, plots);
      const walledIn = battle.buildings.filter(
        (site) => site.works && canWorkersReach(battle, site) && !canWorkersReach(after, site),
      );
      expect(rerouted).toEqual(pathsTonight(withWorksDone(after)));
      expect(sitesWalledInBy(battle, plots)).toEqual(walledIn);
      seen.reroutes += Number(JSON.stringify(rerouted) !== JSON.stringify(paths));
      seen.walledIn += walledIn.length;
      execute(battle, command, []);
    }
  }
  expect(Math.min(seen.reroutes, seen.walledIn)).toBeGreaterThan(0);
});

test('in a crowd, a site goes to the nearest workers and everyone is indoors by night', () => {
  const row = '. '.repeat(20);
  const battle = dayOn([row, `. K ${'. '.repeat(18)}`, row, row, `${'. '.repeat(19)}k`].join('\n'));
  for (let count = 0; count < 60; count++) addWorker(battle, at(3, count % 5));
  const near = [addWorker(battle, at(16, 1)), addWorker(battle, at(16, 3))];
  order(battle, build('tower', 18, 2));
  run(battle, 2);
  expect(battle.workers.filter(({ job }) => job.behaviour === 'construct')).toEqual(near);
  runUntil(battle, () => battle.tally.built === 1);

  battle.daylightTicks = 180;
  run(battle, 30);
  expect(new Set(battle.workers.map(({ job }) => job.behaviour))).toEqual(new Set(['shelter']));
});
