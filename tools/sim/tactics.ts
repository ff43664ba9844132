import { parseArgs } from 'node:util';
import { keysOf } from '../../src/systems/core/lists';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { DIFFICULTIES } from '../../src/systems/tactics/content/difficulties';
import { loadMission, playGame, TACTICS_BOTS } from './tacticsBots';

const USAGE = 'npm run sim:tactics -- [--bot NAME] [--difficulty NAME] [--mission ID|all] [--json]';

function oneOf<Name extends string>(option: string, text: string, names: readonly Name[]): Name {
  const name = names.find((known) => known === text);
  if (!name) throw new Error(`--${option} takes ${names.join(', ')}, not "${text}".`);
  return name;
}

async function simulate(): Promise<void> {
  const { values } = parseArgs({
    options: {
      bot: { type: 'string', default: 'balanced' },
      difficulty: { type: 'string', default: 'normal' },
      mission: { type: 'string', default: 'all' },
      json: { type: 'boolean', default: false },
    },
  });
  const bot = oneOf('bot', values.bot, keysOf(TACTICS_BOTS));
  const difficulty = oneOf('difficulty', values.difficulty, keysOf(DIFFICULTIES));
  const mission = oneOf('mission', values.mission, [...MISSION_IDS, 'all']);

  const games = [];
  for (const map of mission === 'all' ? MISSION_IDS : [mission]) {
    games.push({ map, ...playGame(await loadMission(map), bot, difficulty) });
  }
  if (values.json) {
    console.log(JSON.stringify({ bot, difficulty, games }));
    return;
  }
  console.table(games, ['map', 'won', 'night', 'keepHealth', 'stuckWorkers']);
  for (const { map, usage } of games) {
    console.log(map);
    for (const topic of ['buildings', 'actions', 'stances', 'hits'] as const) {
      const counts = Object.entries(usage[topic]).map(([name, count]) => `${name} ${count}`);
      console.log(`  ${topic.padEnd(10)}${counts.join(', ') || 'none'}`);
    }
  }
}

try {
  await simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
