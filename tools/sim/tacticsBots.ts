import { readFile } from 'node:fs/promises';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { MAP_FOLDER, mapFileOf, type MissionId } from '../../src/systems/maps/missions';
import { readMission } from '../../src/systems/maps/readMission';
import { Autopilot } from '../../src/systems/tactics/autopilot/Autopilot';
import {
  BALANCED,
  buildingOnly,
  NOVICE,
  type Style,
} from '../../src/systems/tactics/autopilot/style';
import { isOver, type Battle, type Defeat } from '../../src/systems/tactics/battle';
import type { Command } from '../../src/systems/tactics/commands/command';
import { execute } from '../../src/systems/tactics/commands/execute';
import type { BuildingKind } from '../../src/systems/tactics/content/buildings';
import type { Difficulty } from '../../src/systems/tactics/content/difficulties';
import type { Boon } from '../../src/systems/tactics/content/effects/boons';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { boonsOf } from '../../src/systems/tactics/effects/heldBoons';
import type { Events } from '../../src/systems/tactics/events';
import { keepOf } from '../../src/systems/tactics/lookup';
import type { Mission } from '../../src/systems/tactics/mission';
import type { Preparation } from '../../src/systems/tactics/preparation';
import { tickBattle } from '../../src/systems/tactics/tick';
import { isPeaceful } from '../../src/systems/tactics/waves';
import { percentile, rounded } from '../bench/benchmark';
import { NightStats } from './NightStats';
import { PenBot } from './PenBot';
import { StuckWatch } from './StuckWatch';
import { Transcript } from './Transcript';
import { Usage } from './Usage';

interface Bot {
  decide(battle: Battle): Command[];
}

/** What is taken away from a bot, which plays as well as it can without. */
export interface Limits {
  readonly only?: readonly BuildingKind[];
  readonly without?: Skill;
}

export const SKILLS = { abilities: 'usesAbilities', marks: 'readsMarks' } as const;
export type Skill = keyof typeof SKILLS;

function limited(style: Style, { only, without }: Limits): Style {
  return {
    ...(only ? buildingOnly(style, only) : style),
    ...(without && { [SKILLS[without]]: false }),
  };
}

const playing =
  (style: Style) =>
  (limits: Limits): Bot =>
    new Autopilot(limited(style, limits));

export const TACTICS_BOTS = {
  balanced: playing(BALANCED),
  novice: playing(NOVICE),
  idle: (): Bot => ({ decide: ({ phase }) => (phase === 'night' ? [{ type: 'endTurn' }] : []) }),
  towers: playing({ ...BALANCED, fights: false }),
  walls: playing({ ...BALANCED, builds: ['wall', 'gate'], barriersADay: 12 }),
  heroes: playing({ ...BALANCED, builds: [], barriersADay: 0 }),
  pens: (limits: Limits): Bot => new PenBot(limited(BALANCED, limits)),
};

export type TacticsBotName = keyof typeof TACTICS_BOTS;

export function loadMission(id: MissionId): Promise<Mission> {
  return readMission(mapFileOf(id), (file) => readFile(`public/${MAP_FOLDER}${file}`, 'utf8'));
}

/** Well past the last round in which a map may land anything. */
const MOST_ROUNDS = 200;

export interface GameReport {
  readonly won: boolean;
  /** A night had not ended after `MOST_ROUNDS`, or no night was ever to fall, so it was cut off. */
  readonly endless: boolean;
  /** Of all that happened: see `Transcript`. */
  readonly hash: string;
  readonly stuckWorkers: number;
  /** The night on which it ended. */
  readonly night: number;
  readonly keepHealth: number;
  readonly defeat: Defeat | null;
  readonly lostOnNight: number | null;
  /** The first night on which it lost a building or a hero. */
  readonly firstLossOnNight: number | null;
  readonly nights: number;
  readonly boons: readonly Boon[];
  readonly turns: number;
  readonly decisions: number;
  readonly heroTurns: number;
  readonly idleHeroTurns: number;
  readonly mostAshore: number;
  readonly kills: number;
  readonly boardKills: number;
  readonly taps: number;
  /** What nine rounds in ten take to watch, at most. */
  readonly roundSeconds: number;
  readonly minutes: number;
  readonly usage: Usage;
}

/** Plays a whole mission, through the player's commands alone. */
export function playGame(
  mission: Mission,
  name: TacticsBotName,
  difficulty: Difficulty,
  {
    usage = new Usage(),
    preparation,
    ...limits
  }: Limits & { usage?: Usage; preparation?: Preparation } = {},
): GameReport {
  const battle = createBattle(mission, difficulty, preparation);
  const bot = TACTICS_BOTS[name](limits);
  const watch = new StuckWatch();
  const transcript = new Transcript();
  const isCutOff = (): boolean => isPeaceful(battle) || battle.round > MOST_ROUNDS;
  const stats = new NightStats();
  let firstLossOnNight: number | null = null;
  const tick = (events: Events): void => {
    const fresh: Events = [];
    tickBattle(battle, fresh);
    if (battle.tally.buildingsLost + battle.tally.heroesFallen > 0) firstLossOnNight ??= battle.day;
    stats.noteTick(battle, fresh);
    events.push(...fresh);
  };
  // Not `playOut`, which would never return from a night that gives the player no turn.
  const playBeats = (events: Events): void => {
    while (battle.agenda.length > 0 && !isCutOff()) tick(events);
  };

  while (!isOver(battle) && !isCutOff()) {
    const events: Events = [];
    const commands = bot.decide(battle);
    stats.noteOrders(battle, commands);
    for (const command of commands) {
      if (command.type === 'endTurn') usage.countStances(battle);
      if (execute(battle, command, events)) break;
      playBeats(events);
    }
    tick(events);
    playBeats(events);
    watch.look(battle);
    usage.count(battle, events);
    transcript.addBattleEvents(battle, events);
  }
  const keepHealth = keepOf(battle)?.health ?? 0;
  const {
    turns,
    decisions,
    heroTurns,
    idleHeroTurns,
    mostAshore,
    kills,
    boardKills,
    taps,
    roundTicks,
  } = stats;
  return {
    won: battle.phase === 'won',
    endless: !isOver(battle),
    hash: transcript.hash,
    stuckWorkers: watch.stuck.size,
    night: battle.day,
    keepHealth,
    defeat: battle.defeat,
    lostOnNight: battle.phase === 'lost' ? battle.day : null,
    firstLossOnNight,
    nights: mission.waves.length,
    boons: boonsOf(battle),
    turns,
    decisions,
    heroTurns,
    idleHeroTurns,
    mostAshore,
    kills,
    boardKills,
    taps,
    roundSeconds:
      roundTicks.length > 0 ? rounded(percentile(roundTicks, 0.9) / TICKS_PER_SECOND) : 0,
    minutes: rounded(stats.minutes(battle)),
    usage,
  };
}
