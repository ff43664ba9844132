import { resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { CONTENT_VERSION, FIRST_VERSION, isKnownVersion } from '../../src/systems/catalog/version';
import { keysOf } from '../../src/systems/core/lists';
import { generateIsland } from '../../src/systems/maps/island/generateIsland';
import { specOf } from '../../src/systems/maps/island/islandSpec';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { readMission } from '../../src/systems/maps/readMission';
import { BUILDABLE } from '../../src/systems/tactics/content/buildings';
import { DIFFICULTIES } from '../../src/systems/tactics/content/difficulties';
import type { Mission } from '../../src/systems/tactics/mission';
import { readFromDisk } from '../maps/readFromDisk';
import { oneOf, seedsOption } from './options';
import { loadMission, playGame, SKILLS, TACTICS_BOTS, type Limits } from './tacticsBots';

const USAGE =
  'npm run sim:tactics -- [--bot NAME] [--only KIND,…] [--without abilities|marks] [--difficulty NAME] [--mission ID|all | --map FILE | --from SEED --seeds N [--v N] [--endless]] [--json]';

function missionsNamed(name = 'all'): Promise<[string, Mission][]> {
  const chosen = oneOf('mission', name, [...MISSION_IDS, 'all']);
  const ids = chosen === 'all' ? MISSION_IDS : [chosen];
  return Promise.all(
    ids.map(async (id): Promise<[string, Mission]> => [id, await loadMission(id)]),
  );
}

async function mapIn(file: string): Promise<[string, Mission][]> {
  // npm runs scripts from the project's root, and a path is meant from where it was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', file).replaceAll(sep, '/');
  return [[file, await readMission(path, readFromDisk)]];
}

/** Each seed has the size and region that it has in an address that names neither. */
function islandsFrom(
  from = '1',
  count = '10',
  v = String(CONTENT_VERSION),
  isEndless = false,
): [string, Mission][] {
  const version = Number(v);
  if (!isKnownVersion(version))
    throw new Error(`--v takes a version from ${FIRST_VERSION} to ${CONTENT_VERSION}, not "${v}".`);
  return seedsOption(from, count).map((seed) => [
    seed,
    { ...generateIsland(specOf(seed, version)), ...(isEndless && { endlessSeed: seed, version }) },
  ]);
}

async function simulate(): Promise<void> {
  const { values } = parseArgs({
    options: {
      bot: { type: 'string', default: 'balanced' },
      difficulty: { type: 'string', default: 'normal' },
      only: { type: 'string' },
      without: { type: 'string' },
      mission: { type: 'string' },
      map: { type: 'string' },
      from: { type: 'string' },
      seeds: { type: 'string' },
      v: { type: 'string' },
      endless: { type: 'boolean' },
      json: { type: 'boolean', default: false },
    },
  });
  const bot = oneOf('bot', values.bot, keysOf(TACTICS_BOTS));
  const difficulty = oneOf('difficulty', values.difficulty, keysOf(DIFFICULTIES));
  const limits: Limits = {
    only: values.only?.split(',').map((kind) => oneOf('only', kind.trim(), BUILDABLE)),
    without:
      values.without === undefined ? undefined : oneOf('without', values.without, keysOf(SKILLS)),
  };
  const isSkirmish = values.from !== undefined || values.seeds !== undefined;
  if ([isSkirmish, values.mission, values.map].filter(Boolean).length > 1)
    throw new Error('Give only one of --mission, --map, and --from with --seeds.');
  if (!isSkirmish && (values.v !== undefined || values.endless))
    throw new Error('--v and --endless are for generated islands, so give --from or --seeds.');
  const maps = isSkirmish
    ? islandsFrom(values.from, values.seeds, values.v, values.endless)
    : await (values.map === undefined ? missionsNamed(values.mission) : mapIn(values.map));
  const games = maps.map(([map, mission]) => ({
    map,
    ...playGame(mission, bot, difficulty, limits),
  }));
  if (values.json) {
    console.log(JSON.stringify({ bot, difficulty, games }));
    return;
  }
  console.table(games, ['map', 'won', 'night', 'keepHealth', 'defeat', 'stuckWorkers', 'endless']);
  console.table(games, [
    'map',
    'turns',
    'decisions',
    'heroTurns',
    'idleHeroTurns',
    'mostAshore',
    'kills',
    'boardKills',
    'taps',
    'roundSeconds',
    'minutes',
  ]);
  if (isSkirmish) {
    console.log(`${bot} held ${games.filter(({ won }) => won).length} of ${games.length} islands.`);
    return;
  }
  for (const { map, usage } of games) console.log(`${map}\n${usage.describe()}`);
}

try {
  await simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
