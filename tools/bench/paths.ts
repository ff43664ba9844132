import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { itemAt, sumOf } from '../../src/systems/core/lists';
import { noiseAt } from '../../src/systems/core/random';
import { cpuTime, rounded, runCommand, type Report, type Verdict } from './benchmark';
import { readScenarios, readTerrain, type Scenario, type Terrain } from './movingAi';
import { easyStarPathfinder, gamePathfinder, ROUGH_FACTOR, type Pathfinder } from './pathfinders';
import { isOptimal, leastCost } from './referee';

const USAGE = 'npm run bench:paths -- FOLDER [--sample N] [--json]';
const LEAST_SPEEDUP = 3;
const ROUGH_SHARE = 0.25;
const ROUGH_PATCH_CELLS = 4;
/** The two take turns this many times in a pass, so that a change in load falls on both. */
const TURNS = 8;
/** A small map is run again and again for this long, first to warm up and then to be timed. */
const LEAST_MS = 400;

interface Race {
  readonly queries: number;
  readonly optimal: number;
  readonly easyStarOptimal: number;
  readonly perSecond: number;
  readonly easyStarPerSecond: number;
  readonly speedup: number;
  readonly setUpMs: number;
  readonly easyStarSetUpMs: number;
}

/** Scenarios are listed from short to long, so an even spread keeps their mix. */
function sampleOf(scenarios: readonly Scenario[], most: number): Scenario[] {
  const count = Math.min(most, scenarios.length);
  return Array.from({ length: count }, (_, index) =>
    itemAt(scenarios, Math.floor(((index + 0.5) * scenarios.length) / count)),
  );
}

function roughened(terrain: Terrain): Terrain {
  const patchOf = (along: number): number => Math.floor(along / ROUGH_PATCH_CELLS);
  const factors = terrain.factors.map((factor, cell) => {
    const chance = noiseAt(patchOf(cell % terrain.width), patchOf(cell / terrain.width));
    return chance < ROUGH_SHARE ? factor * ROUGH_FACTOR : factor;
  });
  return { ...terrain, factors };
}

class Entrant {
  ms = 0;
  queries = 0;
  readonly missed = new Set<Scenario>();
  readonly setUpMs: number;
  private readonly find: Pathfinder;

  constructor(
    private readonly terrain: Terrain,
    create: (terrain: Terrain) => Pathfinder,
  ) {
    const started = performance.now();
    this.find = create(terrain);
    this.setUpMs = performance.now() - started;
  }

  run(scenarios: readonly Scenario[]): void {
    let paths: ReturnType<Pathfinder>[] = [];
    this.ms += cpuTime(() => (paths = scenarios.map(({ start, goal }) => this.find(start, goal))));
    this.queries += scenarios.length;
    for (const [index, scenario] of scenarios.entries()) {
      if (!isOptimal(this.terrain, scenario, paths[index])) this.missed.add(scenario);
    }
  }
}

function race(terrain: Terrain, scenarios: readonly Scenario[]): Race {
  const game = new Entrant(terrain, gamePathfinder);
  const easyStar = new Entrant(terrain, easyStarPathfinder);
  const turns = Array.from({ length: TURNS }, (_, turn) =>
    scenarios.filter((_, index) => index % TURNS === turn),
  );
  const warmUp = [sampleOf(scenarios, TURNS)];
  for (const pass of [warmUp, turns]) {
    game.ms = game.queries = easyStar.ms = easyStar.queries = 0;
    while (game.ms + easyStar.ms < LEAST_MS) {
      for (const turn of pass) for (const entrant of [game, easyStar]) entrant.run(turn);
    }
  }
  return {
    queries: scenarios.length,
    optimal: scenarios.length - game.missed.size,
    easyStarOptimal: scenarios.length - easyStar.missed.size,
    perSecond: rounded((1000 * game.queries) / game.ms),
    easyStarPerSecond: rounded((1000 * easyStar.queries) / easyStar.ms),
    speedup: rounded(easyStar.ms / game.ms),
    setUpMs: rounded(game.setUpMs),
    easyStarSetUpMs: rounded(easyStar.setUpMs),
  };
}

type Summary = Pick<Race, 'queries' | 'optimal' | 'easyStarOptimal' | 'speedup'>;

function summaryOf(races: readonly Race[]): Summary {
  return {
    queries: sumOf(races, ({ queries }) => queries),
    optimal: sumOf(races, ({ optimal }) => optimal),
    easyStarOptimal: sumOf(races, ({ easyStarOptimal }) => easyStarOptimal),
    speedup: rounded(Math.exp(sumOf(races, ({ speedup }) => Math.log(speedup)) / races.length)),
  };
}

function verdictsOn(ground: string, { queries, optimal, speedup }: Summary): Verdict[] {
  return [
    {
      what: `optimal paths, ${ground}`,
      measured: `${optimal} of ${queries}`,
      target: 'all',
      holds: optimal === queries,
    },
    {
      what: `speed against easystarjs, ${ground}`,
      measured: `${speedup}×`,
      target: `at least ${LEAST_SPEEDUP}×`,
      holds: speedup >= LEAST_SPEEDUP,
    },
  ];
}

function readMaps(folder: string): { name: string; terrain: Terrain; scenarios: Scenario[] }[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new Error(`There is no folder ${folder}.`);
  }
  const names = readdirSync(folder)
    .filter((name) => name.endsWith('.map'))
    .sort();
  if (names.length === 0) throw new Error(`${folder} holds no .map file.`);
  return names.map((name) => {
    const file = join(folder, name);
    if (!existsSync(`${file}.scen`)) throw new Error(`${file} has no ${name}.scen beside it.`);
    const terrain = readTerrain(name, readFileSync(file, 'utf8'));
    const scenarios = readScenarios(`${name}.scen`, readFileSync(`${file}.scen`, 'utf8'), terrain);
    return { name, terrain, scenarios };
  });
}

function measure(): Report {
  const { values, positionals } = parseArgs({
    options: { sample: { type: 'string' }, json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  if (!folder || positionals.length > 1)
    throw new Error('Name one folder of .map and .map.scen files.');
  if (values.sample !== undefined && !/^[1-9]\d*$/.test(values.sample)) {
    throw new Error(`--sample takes a whole number above 0, not "${values.sample}".`);
  }

  const plainRaces: Record<string, Race> = {};
  const roughRaces: Record<string, Race> = {};
  for (const { name, terrain, scenarios } of readMaps(
    resolve(process.env.INIT_CWD ?? '', folder),
  )) {
    const sample = sampleOf(scenarios, Number(values.sample ?? Infinity));
    plainRaces[name] = race(terrain, sample);
    const rough = roughened(terrain);
    roughRaces[`${name}, rough`] = race(
      rough,
      sample.map(({ start, goal }) => ({ start, goal, cost: leastCost(rough, start, goal) })),
    );
  }
  const plain = summaryOf(Object.values(plainRaces));
  const rough = summaryOf(Object.values(roughRaces));
  const rows = { ...plainRaces, ...roughRaces };
  return {
    rows,
    verdicts: [...verdictsOn('plain', plain), ...verdictsOn('rough', rough)],
    json: { ...plain, rough, maps: rows },
  };
}

await runCommand(USAGE, measure);
