import { approaching } from '../../../src/app/runner/hints';
import type { RunnerSnapshot } from '../../../src/app/runner/snapshot';
import type { TacticsSnapshot } from '../../../src/app/tactics/snapshot';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { itemAt } from '../../../src/systems/core/lists';
import { ticksIn } from '../../../src/systems/core/time';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { TOP_SPEED_DISTANCE } from '../../../src/systems/runner/pace';
import { activePowerUps } from '../../../src/systems/runner/powerUps';
import { createRun } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import type { Battle } from '../../../src/systems/tactics/battle';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { tickBattle } from '../../../src/systems/tactics/tick';
import type { GamePage } from '../../drive/GamePage';
import { KEYS } from '../../drive/RunnerPlayer';
import { crowdedIsland, RESUME_QUERY } from './islands';
import { insist } from './Lab';
import type { Cue } from './page/instruments';

/** Sets a page up to be played for so many ticks, and gives the check to make after them. */
export type Scene = (game: GamePage, ticks: number) => Promise<() => Promise<void>>;

const SEED = 'bench';
const PAN_TICKS = 20;

function press(tick: number, code: string, heldFor = 0): Cue[] {
  return [
    { tick, down: code },
    { tick: tick + heldFor, up: code },
  ];
}

async function script({ page }: GamePage, cues: Cue[]): Promise<void> {
  // A real key lets the sound start, as it would have for a player.
  await page.keyboard.press('ShiftLeft');
  const inOrder = cues.toSorted((a, b) => a.tick - b.tick);
  await page.evaluate((given) => window.instruments.script(given), inOrder);
}

export function skipTo({ page }: GamePage, tick: number): Promise<void> {
  return page.evaluate((to) => window.instruments.skipTo(to, 240), tick);
}

/**
 * A player's run, saves and all. The bot's moves are worked out here, so that it costs the page
 * nothing. Gives the ticks at which the HUD has no gauge or banner.
 */
export async function openRun(game: GamePage, ticks: number): Promise<number[]> {
  const [run, pilot] = [createRun(SEED), createAutopilot(SEED)];
  const cues: Cue[] = [];
  const plainTicks: number[] = [];
  for (let tick = 0, newsAt = 0; tick < ticks; tick++) {
    const commands = steer(pilot, run);
    cues.push(...commands.flatMap((command) => press(tick, KEYS[command])));
    const events = stepRun(run, commands);
    if (
      activePowerUps(run).length > 0 ||
      run.hordeClose > 0 ||
      run.track.current.chase ||
      approaching(run) ||
      events.some(({ type }) => type === 'handOver' || type === 'prize')
    )
      newsAt = tick;
    if (tick - newsAt === ticksIn(3)) plainTicks.push(tick);
  }
  await game.open(`mode=runner&v=${CONTENT_VERSION}&seed=${SEED}`);
  await script(game, cues);
  return plainTicks;
}

export const runAtTopSpeed: Scene = async (game, ticks) => {
  const runUp = ticksIn(120);
  await openRun(game, runUp + ticks);
  await skipTo(game, runUp);
  const before = await game.snapshot<RunnerSnapshot>();
  insist(game, before.distance >= TOP_SPEED_DISTANCE - 1, 'the run to be at top speed');
  return async () => {
    const { status, segments } = await game.snapshot<RunnerSnapshot>();
    const handOvers = (segments.at(-1)?.id ?? 0) - (before.segments.at(-1)?.id ?? 0);
    insist(game, status === 'running' && handOvers > 0, 'the run to go on across a hand-over');
  };
};

/** Ends each turn half a second after it begins. */
function turnsOf(battle: Battle, ticks: number): Cue[] {
  const cues: Cue[] = [];
  for (let tick = 0, waited = 0; tick < ticks; tick++) {
    waited = isPlayersTurn(battle) ? waited + 1 : 0;
    if (waited > ticksIn(0.5)) {
      cues.push(...press(tick, 'Space'), { tick, button: 'End it anyway' });
      execute(battle, { type: 'endTurn' }, []);
    }
    tickBattle(battle, []);
  }
  return cues;
}

/** The view is panned round a square throughout. */
export function island(side: number, units: number, phase: 'day' | 'night'): Scene {
  return async (game, ticks) => {
    const { battle, save } = crowdedIsland(side, units, phase);
    await game.openWithSave(save, RESUME_QUERY);
    // The first tick brings the rest of the art.
    await game.step(1);
    const before = await game.snapshot<TacticsSnapshot>();
    const isWhole = before.buildings.length === 100 && before.units.length >= units;
    insist(game, isWhole && before.heights.length === side, 'the saved battle to open');
    const pans = Array.from({ length: ticks / PAN_TICKS }, (_, index) =>
      press(index * PAN_TICKS, itemAt(['KeyD', 'KeyS', 'KeyA', 'KeyW'], index % 4), PAN_TICKS),
    );
    const orders = phase === 'day' ? press(0, 'KeyP') : turnsOf(battle, ticks);
    await script(game, [...orders, ...pans.flat()]);
    return async () => {
      const after = await game.snapshot<TacticsSnapshot>();
      const hasMoved = JSON.stringify(after.units) !== JSON.stringify(before.units);
      insist(game, after.phase === phase && hasMoved, `the ${phase} to play on`);
    };
  };
}
