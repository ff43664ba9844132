import { parseArgs } from 'node:util';
import { sumOf } from '../../src/systems/core/lists';
import { onceEach } from '../../src/systems/core/onceEach';
import type { Point } from '../../src/systems/core/point';
import type { Battle } from '../../src/systems/tactics/battle';
import { sitesWalledInBy } from '../../src/systems/tactics/building/access';
import { coverageOf } from '../../src/systems/tactics/building/coverage';
import type { Plot } from '../../src/systems/tactics/building/footprint';
import { pathsPastSites } from '../../src/systems/tactics/building/pathsPastSites';
import { withWorksDone } from '../../src/systems/tactics/building/works';
import { pathsTonight } from '../../src/systems/tactics/combat/hordePaths';
import { judgeBuild } from '../../src/systems/tactics/commands/buildCommands';
import type { CommandOf } from '../../src/systems/tactics/commands/command';
import { execute } from '../../src/systems/tactics/commands/execute';
import { buildingStats } from '../../src/systems/tactics/effects/stats';
import { tickBattle } from '../../src/systems/tactics/tick';
import {
  atMost,
  cpuTime,
  leastTimes,
  percentile,
  rounded,
  runCommand,
  type Report,
} from './benchmark';
import { crowdedIsland } from './browser/islands';

type BuildCommand = CommandOf<'build' | 'buildLine'>;

const SIDES = { small: 28, large: 128 };
const MOST_PREVIEW_RATIO = 2;
const MOST_TICK_RATIO = 20;
const FEW_UNITS = 10;
const WORKERS = 200;
const PREVIEW_ROUNDS = 7;
const DAY_TICKS = 3000;
const DAY_REPLAYS = 5;
/** The player places a tower and a stretch of wall this often. */
const ORDER_TICKS = 600;

function richTown(side: number, units: number): Battle {
  const { battle } = crowdedIsland(side, units, 'day');
  Object.assign(battle.stock, { wood: 9999, stone: 9999 });
  return battle;
}

function fromMiddle({ board }: Battle, x: number, y: number): Point {
  return { x: board.width / 2 + x, y: board.height / 2 + y };
}

/** Every cell of the town, and of the ground just outside its wall. */
function towerSweep(battle: Battle): BuildCommand[] {
  const offsets = Array.from({ length: 23 }, (_, index) => index - 11);
  return offsets.flatMap((y) =>
    offsets.map((x) => ({ type: 'build', kind: 'tower', at: fromMiddle(battle, x, y), facing: 0 })),
  );
}

/** Twenty cells across the town and round a corner, in four directions. The town is the same on both boards. */
function wallDrags(battle: Battle): BuildCommand[] {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => ({
      type: 'buildLine',
      kind: 'wall',
      from: fromMiddle(battle, -8 * x, 5 * y),
      to: fromMiddle(battle, 7 * x, y),
    })),
  );
}

function fittingPlots(battle: Battle, command: BuildCommand): Plot[] {
  return judgeBuild(battle, command).flatMap(({ plot, refusal }) => (refusal ? [] : plot));
}

const pathsOf = onceEach((battle: Battle) => pathsTonight(withWorksDone(battle)));

/** The horde's routes cross the whole island, so redrawing one that the ghost is on must cost more on a larger one. */
function reroute(battle: Battle, command: BuildCommand): void {
  pathsPastSites(battle, pathsOf(battle), fittingPlots(battle, command));
}

/** Whether it fits, what it would wall in, and its range ring. */
function preview(battle: Battle, command: BuildCommand): void {
  const plots = fittingPlots(battle, command);
  sitesWalledInBy(battle, plots);
  const plot = plots.at(-1);
  if (plot) coverageOf(battle.board, plot, buildingStats(battle, plot));
}

function meanOf(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

function timePreviews(
  commandsOn: (battle: Battle) => BuildCommand[],
  work: (battle: Battle, command: BuildCommand) => void,
): { smallMs: number; largeMs: number; ratio: number } {
  const towns = [SIDES.small, SIDES.large].map((side) => {
    const battle = richTown(side, FEW_UNITS);
    execute(
      battle,
      { type: 'build', kind: 'tower', at: fromMiddle(battle, -4, -4), facing: 0 },
      [],
    );
    return { battle, rounds: [] as number[][] };
  });
  for (let round = 0; round < PREVIEW_ROUNDS; round++) {
    for (const { battle, rounds } of towns)
      rounds.push(commandsOn(battle).map((command) => cpuTime(() => work(battle, command))));
  }
  const [small = 0, large = 0] = towns.map(({ rounds }) => meanOf(leastTimes(rounds)));
  return { smallMs: rounded(small), largeMs: rounded(large), ratio: rounded(large / small) };
}

function giveOrders(battle: Battle, count: number): void {
  const row = 14 + 3 * count;
  const [from, to] = [fromMiddle(battle, -5, row), fromMiddle(battle, 5, row)];
  execute(battle, { type: 'buildLine', kind: 'wall', from, to }, []);
  execute(battle, { type: 'build', kind: 'tower', at: fromMiddle(battle, 0, -row), facing: 0 }, []);
}

/** From the first morning, when every worker wants a job, to the tick on which night falls. */
function timeDay(): number[] {
  const battle = richTown(SIDES.large, WORKERS + 2);
  battle.daylightTicks = DAY_TICKS;
  const times: number[] = [];
  while (battle.phase === 'day') {
    if (battle.ticks % ORDER_TICKS === ORDER_TICKS - 1)
      giveOrders(battle, Math.floor(battle.ticks / ORDER_TICKS));
    times.push(cpuTime(() => tickBattle(battle, [])));
  }
  return times;
}

function measure(): Report {
  parseArgs({ options: { json: { type: 'boolean' } } });
  const tower = timePreviews(towerSweep, preview);
  const wall = timePreviews(wallDrags, preview);
  const routes = timePreviews(towerSweep, reroute);
  const ticks = leastTimes(Array.from({ length: DAY_REPLAYS }, timeDay));
  const [meanMs, worstMs] = [meanOf(ticks), Math.max(...ticks)];
  const day = {
    meanMs: rounded(meanMs),
    p99Ms: rounded(percentile(ticks, 0.99)),
    worstMs: rounded(worstMs),
    ratio: rounded(worstMs / meanMs),
  };
  const sizes = `${SIDES.large}×${SIDES.large} against ${SIDES.small}×${SIDES.small}`;
  const rows = { tower, wall, routes, day };
  return {
    rows,
    verdicts: [
      atMost(`a tower's preview, ${sizes}`, tower.ratio, MOST_PREVIEW_RATIO, '×'),
      atMost(`a 20-wall drag, ${sizes}`, wall.ratio, MOST_PREVIEW_RATIO, '×'),
      atMost(
        `worst day tick against the mean, ${WORKERS} workers`,
        day.ratio,
        MOST_TICK_RATIO,
        '×',
      ),
    ],
    json: rows,
  };
}

await runCommand('npm run bench:day -- [--json]', measure);
