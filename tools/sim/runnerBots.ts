import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { sumOf } from '../../src/systems/core/lists';
import { ticksIn } from '../../src/systems/core/time';
import { NO_HOLDER } from '../../src/systems/effects/held';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import { runStats } from '../../src/systems/runner/effects/stats';
import type { Pickup } from '../../src/systems/runner/elements/elements';
import type { RunEnding } from '../../src/systems/runner/ending';
import { createAutopilot, steer } from '../../src/systems/runner/fairness/autopilot';
import { createRun } from '../../src/systems/runner/run';
import { stepRun } from '../../src/systems/runner/stepRun';
import type { Segment } from '../../src/systems/runner/track/segment';

export const RUNNER_BOTS = ['autopilot', 'idle', 'cautious', 'bold'] as const;

export type RunnerBot = (typeof RUNNER_BOTS)[number];

export interface RunReport {
  seed: string;
  ending: RunEnding | null;
  /** Counts a hit that a shield took, so that no power-up can hide a mistake. */
  stumbles: number;
  unsolved: number;
  distance: number;
  points: number;
  ticks: number;
  inputs: number;
  /** On the ways that were run, at face value: a cache counts as its gems, and nothing is doubled. */
  gemsTaken: number;
  gemsOffered: number;
  forks: number;
  boldWays: number;
  bossesDowned: number;
}

const CACHE_GEMS = runStats(NO_HOLDER).cacheGems;

function gemsOn({ pickups }: Segment, upTo: number): { taken: number; offered: number } {
  const hasFlown = pickups.some(({ kind, taken }) => kind === 'wings' && taken);
  const worth = ({ kind }: Pickup): number =>
    kind === 'cache' ? CACHE_GEMS : Number(kind === 'gem' || (kind === 'skyGem' && hasFlown));
  const passed = pickups.filter(({ distance, taken }) => taken || distance < upTo);
  return {
    taken: sumOf(passed, (pickup) => (pickup.taken ? worth(pickup) : 0)),
    offered: sumOf(passed, worth),
  };
}

export function playRun(
  seed: string,
  minutes: number,
  bot: RunnerBot,
  { slips = 0, version = CONTENT_VERSION } = {},
): RunReport {
  const run = createRun(seed, PLAIN_KIT, null, version);
  const pilot = bot === 'idle' ? undefined : createAutopilot(seed, bot, slips);
  const gems = [];
  let [stumbles, inputs] = [0, 0];
  while (!run.ending && run.tick < ticksIn(minutes * 60)) {
    const { current } = run.track;
    const commands = pilot ? steer(pilot, run) : [];
    inputs += commands.length;
    for (const { type } of stepRun(run, commands)) {
      if (type === 'stumble' || type === 'shielded') stumbles++;
      if (type === 'handOver') gems.push(gemsOn(current, Infinity));
    }
  }
  const { ending, distance, score, journey } = run;
  gems.push(gemsOn(run.track.current, distance));
  const ways = journey.flatMap((milestone) => (milestone.kind === 'fork' ? milestone.way : []));
  return {
    seed,
    ending,
    stumbles,
    unsolved: pilot?.unsolved ?? 0,
    distance,
    points: score.points,
    ticks: run.tick,
    inputs,
    gemsTaken: sumOf(gems, ({ taken }) => taken),
    gemsOffered: sumOf(gems, ({ offered }) => offered),
    forks: ways.length,
    boldWays: ways.filter(({ isBold }) => isBold).length,
    bossesDowned: journey.filter(({ kind, isWon }) => kind === 'chase' && isWon).length,
  };
}
