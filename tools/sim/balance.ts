// Plays every bot on every mission, and fails unless each does as well or as badly as it should.
import { readFileSync, writeFileSync } from 'node:fs';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { Usage } from './Usage';
import { sumOf, itemAt, keysOf } from '../../src/systems/core/lists';
import { NO_HOLDER } from '../../src/systems/effects/held';
import { CAMPAIGN_REGIONS } from '../../src/systems/progress/roads';
import { BUILDABLE, isTrap } from '../../src/systems/tactics/content/buildings';
import type { Difficulty } from '../../src/systems/tactics/content/difficulties';
import { buildingStats } from '../../src/systems/tactics/effects/stats';
import { statsInArmour } from '../../src/systems/tactics/loadout';
import { searchPlans, PLANS, winsOnHard } from './plans';
import {
  loadMission,
  type TacticsBotName,
  type Limits,
  type GameReport,
  playGame,
  SKILLS,
} from './tacticsBots';

const GAMES_FILE = new URL('recordedGames.json', import.meta.url);
const PLANS_FILE = new URL('recordedPlans.json', import.meta.url);
const isRecording = process.argv.includes('--record');

const missions = new Map(
  await Promise.all(MISSION_IDS.map(async (id) => [id as string, await loadMission(id)] as const)),
);
const table: Record<string, Record<string, string>> = {};
const hashes: Record<string, string> = {};

function check(holds: boolean, claim: string): void {
  console.log(`${holds ? 'ok   ' : 'WRONG'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** What a file holds. With `--record`, it is written first. */
function recorded<Data>(file: URL, fresh: () => Data): Data {
  if (isRecording) writeFileSync(file, `${JSON.stringify(fresh(), null, 2)}\n`);
  return JSON.parse(readFileSync(file, 'utf8')) as Data;
}

/** Plays the nine missions, and checks the number of wins. */
function playCampaign(
  bot: TacticsBotName,
  difficulty: Difficulty,
  [fewest, most]: readonly [number, number],
  options: Limits & { usage?: Usage } = {},
): GameReport[] {
  const { only, without } = options;
  const name = [
    bot,
    only && `only ${only.join()}`,
    without && `without ${without}`,
    `on ${difficulty}`,
  ]
    .filter(Boolean)
    .join(' ');
  const row: Record<string, string> = (table[name] = {});
  const games = [...missions].map(([id, mission], index) => {
    const game = playGame(mission, bot, difficulty, options);
    hashes[`${name}, ${id}`] = game.hash;
    row[index + 1] = game.defeat ? `${game.defeat} ${game.night}` : `won ${game.keepHealth}`;
    return game;
  });
  const wins = games.filter(({ won }) => won).length;
  const stuck = sumOf(games, ({ stuckWorkers }) => stuckWorkers);
  check(
    wins >= fewest && wins <= most && stuck === 0,
    `${name} wins ${wins}, of ${fewest} to ${most} allowed, with ${stuck} stuck workers`,
  );
  return games;
}

type Figure = {
  [Name in keyof GameReport]: GameReport[Name] extends number ? Name : never;
}[keyof GameReport];

/** What the campaign is like to play, for one who plays it well. */
function checkPlay(games: readonly GameReport[], usage: Usage): void {
  const total = (figure: Figure): number => sumOf(games, (game) => game[figure]);
  const checkShare = (part: Figure, whole: Figure, least: number, most: number): void => {
    const percent = (100 * total(part)) / total(whole);
    check(
      percent >= least && percent <= most,
      `${part} are ${percent.toFixed(0)}% of ${whole}, of ${least} to ${most}% allowed`,
    );
  };
  const checkMost = (figure: Figure, limit: number): void => {
    const most = Math.max(...games.map((game) => game[figure]));
    check(most <= limit, `${figure} is at most ${most}, of ${limit} allowed`);
  };
  checkShare('decisions', 'turns', 50, 100);
  checkShare('idleHeroTurns', 'heroTurns', 0, 10);
  checkShare('boardKills', 'kills', 20, 100);
  checkMost('mostAshore', 14);
  checkMost('taps', 250);
  checkMost('roundSeconds', 4);
  checkMost('minutes', 12);

  const abilities = [...missions.values()].flatMap(({ heroes }) =>
    heroes.flatMap(({ kind }) => statsInArmour(kind, 'mail').abilities),
  );
  const unused = [
    ...BUILDABLE.filter((kind) => !usage.buildings[kind]),
    ...new Set(abilities.filter((ability) => !usage.actions[ability])),
  ];
  check(unused.length === 0, `buildings and abilities never used: ${unused.join(', ') || 'none'}`);

  const healths = CAMPAIGN_REGIONS.map((region) => {
    const there = games.filter(
      (_, index) => itemAt([...missions.values()], index).region === region,
    );
    return sumOf(there, ({ keepHealth }) => keepHealth) / there.length;
  });
  check(
    healths.every((health, index) => health < (healths[index - 1] ?? Infinity)),
    `the keep's mean health falls by region: ${healths.map((health) => health.toFixed(1)).join(', ')}`,
  );
}

function checkNovice(games: readonly GameReport[]): void {
  check(
    games.slice(0, 3).every(({ won }) => won),
    'novice wins the first three',
  );
  const warned = games.filter(
    ({ firstLossOnNight, nights }) => (firstLossOnNight ?? nights) < nights,
  ).length;
  check(
    warned >= games.length / 2,
    `novice loses a building or a hero before the last night in ${warned} games`,
  );
}

function checkPlans(): void {
  const { wonBy, losesAt } = recorded(PLANS_FILE, () => searchPlans(missions));
  const unwon = [...missions].filter(([id, mission]) => {
    const plan = PLANS.find(({ name }) => name === wonBy[id]);
    return !plan || !winsOnHard(mission, plan);
  });
  check(
    unwon.length === 0,
    `missions on hard with no winning plan: ${unwon.map(([id]) => id).join(', ') || 'none'}`,
  );
  const unbeaten = PLANS.filter((plan) => {
    const mission = missions.get(losesAt[plan.name] ?? '');
    return !mission || winsOnHard(mission, plan);
  });
  check(
    unbeaten.length === 0,
    `plans, of ${PLANS.length}, with no lost mission on hard: ${unbeaten.map(({ name }) => name).join(', ') || 'none'}`,
  );
}

const usage = new Usage();
checkPlay(playCampaign('balanced', 'normal', [9, 9], { usage }), usage);
playCampaign('balanced', 'hard', [4, 7]);
for (const kind of BUILDABLE.filter(
  (each) => isTrap(each) || buildingStats(NO_HOLDER, { kind: each }).weapon,
))
  playCampaign('balanced', 'normal', [0, 4], { only: [kind] });
for (const without of keysOf(SKILLS)) playCampaign('balanced', 'normal', [0, 4], { without });
checkNovice(playCampaign('novice', 'normal', [3, 9]));
playCampaign('novice', 'easy', [7, 9]);
for (const bot of ['towers', 'walls', 'heroes'] as const) playCampaign(bot, 'normal', [0, 3]);
playCampaign('idle', 'normal', [0, 0]);
checkPlans();

const known = recorded(GAMES_FILE, () => hashes);
const changed = keysOf(hashes).filter((game) => hashes[game] !== known[game]);
check(changed.length === 0, `${changed.length} games differ from their recorded hashes`);
if (changed.length > 0)
  console.log(`      ${changed.join('; ')}\n      If a rule was meant to change, add --record.`);
console.table(table);
console.log(`What balanced used in all:\n${usage.describe()}`);
