import type { Boss } from '../../src/systems/catalog/enemies';
import { sumOf } from '../../src/systems/core/lists';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { arrive, leaveIsland, setOut } from '../../src/systems/expedition/advance';
import { boldWaysWanted, leaveCrossroads } from '../../src/systems/expedition/autopilot';
import { COMPANIES, type Company } from '../../src/systems/expedition/companies';
import { destinationOf, lastBossOf } from '../../src/systems/expedition/destinations';
import {
  isConcluded,
  islandsHeld,
  type Charter,
  type Expedition,
} from '../../src/systems/expedition/expedition';
import { firstNightOf, landfallOf } from '../../src/systems/expedition/landfall';
import { createRoadReport, legRoadOf, noteRoadEvent } from '../../src/systems/expedition/legRoad';
import { storyOf } from '../../src/systems/expedition/story';
import {
  createAutopilot,
  steer,
  type PilotStyle,
} from '../../src/systems/runner/fairness/autopilot';
import { createRun, isRunOver } from '../../src/systems/runner/run';
import { stepRun } from '../../src/systems/runner/stepRun';
import { Autopilot } from '../../src/systems/tactics/autopilot/Autopilot';
import {
  BALANCED,
  NOVICE,
  type Picks,
  type Style,
} from '../../src/systems/tactics/autopilot/style';
import { isOver, type Battle } from '../../src/systems/tactics/battle';
import type { Chronicle } from '../../src/systems/tactics/chronicleTypes';
import { execute } from '../../src/systems/tactics/commands/execute';
import type { BuildingKind } from '../../src/systems/tactics/content/buildings';
import type { Boon } from '../../src/systems/tactics/content/effects/boons';
import { createBattle } from '../../src/systems/tactics/createBattle';
import type { Events } from '../../src/systems/tactics/events';
import type { Aim } from '../../src/systems/tactics/mission';
import { playOut, tickBattle } from '../../src/systems/tactics/tick';
import { NightStats } from './NightStats';

export const EXPEDITION_BOTS = {
  balanced: { style: BALANCED, runs: 'bold', slips: 0 },
  /** It slips on the road as a beginner does. */
  novice: { style: NOVICE, runs: 'autopilot', slips: 0.1 },
} as const satisfies Record<string, { style: Style; runs: PilotStyle; slips: number }>;

export interface ExpeditionOrders {
  readonly bot: keyof typeof EXPEDITION_BOTS;
  readonly picks: Picks;
  readonly byCaravan: boolean;
  /** Also counts taps, for an estimate of its length. That takes half as long again. */
  readonly isTimed: boolean;
}

export interface ExpeditionReport {
  readonly seed: string;
  readonly won: boolean;
  readonly company: Company;
  readonly nights: number;
  readonly islands: number;
  readonly boons: readonly Boon[];
  readonly built: Partial<Record<BuildingKind, number>>;
  readonly damage: Chronicle['damage'];
  readonly aims: readonly Aim[];
  readonly boss: Boss;
  readonly defeat: string | null;
  readonly keepDamage: number;
  readonly roadSeconds: readonly number[];
  readonly minutes: number | null;
}

/** A player's time outside play: at each road's start and gate, each dawn's offer, each crossroads, and the ending. */
const READING_SECONDS = { road: 30, offer: 20, crossroads: 60, ending: 30 };

function runRoad(expedition: Expedition, { bot }: ExpeditionOrders, style: Style): number {
  const { seed, version, kit, road } = legRoadOf(expedition);
  const run = createRun(seed, kit, road, version);
  const { runs, slips } = EXPEDITION_BOTS[bot];
  const pilot = {
    ...createAutopilot(seed, runs, slips),
    boldWays: boldWaysWanted(expedition, style),
  };
  const report = createRoadReport();
  const { most } = firstNightOf(expedition);
  while (!isRunOver(run))
    for (const event of stepRun(run, steer(pilot, run))) noteRoadEvent(report, event, run, most);
  arrive(expedition, report, false);
  return run.tick / TICKS_PER_SECOND;
}

/** Plays a battle to its end through the player's commands alone. */
export function fightOut(
  battle: Battle,
  style: Style,
  stats?: NightStats,
  onEvents?: (events: Events) => void,
): void {
  const bot = new Autopilot(style);
  while (!isOver(battle)) {
    const events: Events = [];
    const commands = bot.decide(battle);
    stats?.noteOrders(battle, commands);
    for (const command of commands) {
      if (execute(battle, command, events)) break;
      playOut(battle, events);
    }
    tickBattle(battle, events);
    playOut(battle, events);
    onEvents?.(events);
  }
}

export function playExpedition(charter: Charter, orders: ExpeditionOrders): ExpeditionReport {
  const style = { ...EXPEDITION_BOTS[orders.bot].style, picks: orders.picks };
  const expedition = setOut(charter);
  const built: ExpeditionReport['built'] = {};
  const roadSeconds: number[] = [];
  let seconds = READING_SECONDS.ending;
  while (!isConcluded(expedition)) {
    if (expedition.stage === 'crossroads') {
      leaveCrossroads(expedition, style);
      seconds += READING_SECONDS.crossroads;
    } else if (expedition.stage === 'road') {
      if (orders.byCaravan) arrive(expedition);
      else roadSeconds.push(runRoad(expedition, orders, style));
      seconds += READING_SECONDS.road;
    } else {
      // Both ways or both islands may hold a boon, which a player cannot refuse, but this row is about having none.
      if (orders.picks === 'none') expedition.boons = [COMPANIES[charter.company].boon];
      const { mission, preparation } = landfallOf(expedition);
      const battle = createBattle(mission, 'normal', preparation);
      const stats = orders.isTimed ? new NightStats() : undefined;
      fightOut(battle, style, stats, (events) => {
        for (const event of events)
          if (event.type === 'built' && event.building.effects.length === 0)
            built[event.building.kind] = (built[event.building.kind] ?? 0) + 1;
      });
      seconds += (stats?.minutes(battle) ?? 0) * 60 + battle.day * READING_SECONDS.offer;
      leaveIsland(expedition, battle);
    }
  }
  const { seed, company, stage, boons, legs, fall, keepDamage } = expedition;
  return {
    seed,
    company,
    boons,
    built,
    roadSeconds,
    keepDamage,
    won: stage === 'won',
    nights: storyOf(expedition).nights,
    islands: islandsHeld(expedition),
    damage: storyOf(expedition).damage,
    aims: legs.map((_, leg) => destinationOf(expedition, leg).aim),
    boss: lastBossOf(expedition),
    defeat: fall?.defeat ?? null,
    minutes: orders.isTimed
      ? Math.round((seconds + sumOf(roadSeconds, (each) => each)) / 6) / 10
      : null,
  };
}
