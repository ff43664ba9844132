// Plays every bot on every mission, on normal, and fails unless each does as well or as badly as it should.
import { readFileSync, writeFileSync } from 'node:fs';
import { keysOf, sumOf } from '../../src/systems/core/lists';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { CAMPAIGN_REGIONS } from '../../src/systems/progress/roads';
import { loadMission, playGame, type TacticsBotName } from './tacticsBots';
import { Usage } from './Usage';

const RECORD = new URL('recordedGames.json', import.meta.url);

/** The fewest and the most missions that each bot may win. */
const WINS = {
  balanced: [9, 9],
  idle: [0, 0],
  towers: [0, 3],
  walls: [0, 3],
  heroes: [0, 3],
} as const satisfies Partial<Record<TacticsBotName, readonly [number, number]>>;

function check(holds: boolean, claim: string): void {
  console.log(`${holds ? 'ok   ' : 'WRONG'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

const missions = await Promise.all(
  MISSION_IDS.map(async (id) => ({ id, mission: await loadMission(id) })),
);
const table: Record<string, Record<string, string>> = {};
const usage = new Usage();
const hashes: Record<string, string> = {};

for (const bot of keysOf(WINS)) {
  const started = process.cpuUsage();
  const games = missions.map(({ id, mission }) => {
    const game = playGame(mission, bot, 'normal', bot === 'balanced' ? { usage } : {});
    const { defeat, night, keepHealth } = game;
    hashes[`${bot} ${id}`] = game.hash;
    (table[id] ??= {})[bot] = defeat ? `${defeat}, night ${night}` : `won, ${keepHealth}`;
    return { ...game, region: mission.region };
  });
  const seconds = process.cpuUsage(started).user / 1e6;
  const wins = games.filter(({ won }) => won).length;
  const stuck = sumOf(games, ({ stuckWorkers }) => stuckWorkers);
  const [fewest, most] = WINS[bot];
  check(wins >= fewest && wins <= most, `${bot} wins ${wins}, of ${fewest} to ${most} allowed`);
  check(stuck === 0, `${bot} has ${stuck} stuck workers`);
  console.log(`      ${bot} takes ${seconds.toFixed(1)} s of CPU`);
  if (bot !== 'balanced') continue;
  const healths = CAMPAIGN_REGIONS.map((region) => {
    const there = games.filter((game) => game.region === region);
    return sumOf(there, ({ keepHealth }) => keepHealth) / there.length;
  });
  check(
    healths.every((health, index) => health < (healths[index - 1] ?? Infinity)),
    `the keep's mean health falls by region: ${healths.map((health) => health.toFixed(1)).join(', ')}`,
  );
}

if (process.argv.includes('--record'))
  writeFileSync(RECORD, `${JSON.stringify(hashes, null, 2)}\n`);
const recorded = JSON.parse(readFileSync(RECORD, 'utf8')) as typeof hashes;
const changed = keysOf(hashes).filter((game) => hashes[game] !== recorded[game]);
check(changed.length === 0, `${changed.length} games differ from their recorded hashes`);
if (changed.length > 0)
  console.log(`      ${changed.join(', ')}\n      If a rule was meant to change, add --record.`);

console.table(table);
console.log(`What balanced used in all:\n${usage.describe()}`);
