// What End turn costs on a late night, and how long it takes to watch with a great horde.
import { parseArgs } from 'node:util';
import { signal } from '@preact/signals';
import { BattleContext } from '../../src/app/tactics/BattleContext';
import { CONTENT_VERSION, FIRST_VERSION } from '../../src/systems/catalog/version';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { generateIsland } from '../../src/systems/maps/island/generateIsland';
import { specOf } from '../../src/systems/maps/island/islandSpec';
import type { Battle } from '../../src/systems/tactics/battle';
import { execute } from '../../src/systems/tactics/commands/execute';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { beginNight } from '../../src/systems/tactics/phases/dusk';
import { playOut, tickBattle } from '../../src/systems/tactics/tick';
import { dealNextWaves } from '../../src/systems/tactics/waves';
import { SCREENS } from '../drive/screens';
import { atMost, cpuTime, leastTimes, rounded, runCommand, type Report } from './benchmark';
import { crowdedIsland, makeSturdy } from './browser/islands';

const NIGHTS = { early: 3, late: 30 };
const REPLAYS = 9;
const MOST_TICK_RATIO = 3;
const GREAT_HORDE = 1000;
const WATCHED_TURNS = 6;
const MOST_WATCH_SECONDS = 6;

/** At the player's first turn. Each has a new board, so it finds nothing cached by the last. */
function skirmishNight(version: number, night: number): Battle {
  const island = generateIsland({ ...specOf('dusk', version), size: 'large' });
  const battle = createBattle({ ...island, endlessSeed: 'dusk', version }, 'normal');
  battle.day = night;
  dealNextWaves(battle);
  makeSturdy(battle);
  beginNight(battle, []);
  playOut(battle, []);
  return battle;
}

/** Ends every turn until dawn, and gives the time of each tick. */
function timeNight(battle: Battle): number[] {
  const times: number[] = [];
  while (battle.phase === 'night') {
    times.push(
      cpuTime(() => {
        if (battle.agenda.length === 0) execute(battle, { type: 'endTurn' }, []);
        tickBattle(battle, []);
      }),
    );
  }
  if (battle.phase !== 'day') throw new Error('Expected the fort to stand.');
  return times;
}

function longestTicks(version: number): { earlyMs: number; lateMs: number; ratio: number } {
  const nights = Object.values(NIGHTS).map((night) => ({ night, replays: [] as number[][] }));
  for (let replay = 0; replay < REPLAYS; replay++)
    for (const { night, replays } of nights) replays.push(timeNight(skirmishNight(version, night)));
  const [early = 0, late = 0] = nights.map(({ replays }) => Math.max(...leastTimes(replays)));
  return { earlyMs: rounded(early), lateMs: rounded(late), ratio: rounded(late / early) };
}

/** The longest wait for the next turn by the game's own clock, unhurried, with the camera's pauses. */
function watchGreatHorde(): { enemies: number; seconds: number } {
  const { battle } = crowdedIsland(64, GREAT_HORDE + 2, 'night');
  const enemies = battle.enemies.length;
  playOut(battle, []);
  const viewport = signal({ ...SCREENS.desktop.viewport, ratio: 1 });
  const { controller, gameSpeed, director } = new BattleContext(battle, viewport);
  const waits: number[] = [];
  while (waits.length < WATCHED_TURNS) {
    if (!controller.give([{ type: 'endTurn' }])) throw new Error('Expected the turn to end.');
    let ticks = 0;
    for (; battle.agenda.length > 0; ticks++) {
      for (let pace = gameSpeed.tick(); pace > 0; pace--) controller.advance();
      director.tick();
    }
    waits.push(ticks);
  }
  return { enemies, seconds: rounded(Math.max(...waits) / TICKS_PER_SECOND) };
}

function measure(): Report {
  parseArgs({ options: { json: { type: 'boolean' } } });
  const versions = [FIRST_VERSION, CONTENT_VERSION].map(
    (version) => [`version ${version}`, longestTicks(version)] as const,
  );
  const watch = watchGreatHorde();
  const rows = { ...Object.fromEntries(versions), watch };
  const nights = `night ${NIGHTS.late} against night ${NIGHTS.early}`;
  return {
    rows,
    verdicts: [
      ...versions.map(([name, { ratio }]) =>
        atMost(`longest tick of End turn, ${nights}, ${name}`, ratio, MOST_TICK_RATIO, '×'),
      ),
      atMost(`End turn with ${watch.enemies} enemies`, watch.seconds, MOST_WATCH_SECONDS, ' s'),
    ],
    json: rows,
  };
}

await runCommand('npm run bench:turn -- [--json]', measure);
