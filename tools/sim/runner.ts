import { parseArgs } from 'node:util';
import { sumOf } from '../../src/systems/core/lists';
import { playRun, RUNNER_BOTS } from './runnerBots';
import { seedsFrom } from './seeds';

const USAGE =
  'npm run sim:runner -- [--from SEED] [--seeds N] [--minutes M] [--bot autopilot|idle] [--json]';

function numberFrom(option: string, text: string, form: RegExp, wanted: string): number {
  if (!form.test(text)) throw new Error(`--${option} takes ${wanted}, not "${text}".`);
  return Number(text);
}

function simulate(): void {
  const { values } = parseArgs({
    options: {
      from: { type: 'string', default: '1' },
      seeds: { type: 'string', default: '20' },
      minutes: { type: 'string', default: '5' },
      bot: { type: 'string', default: 'autopilot' },
      json: { type: 'boolean', default: false },
    },
  });
  const seeds = numberFrom('seeds', values.seeds, /^[1-9]\d*$/, 'a whole number above 0');
  const minutes = numberFrom(
    'minutes',
    values.minutes,
    /^(?=.*[1-9])\d*\.?\d+$/,
    'a number above 0',
  );
  const bot = RUNNER_BOTS.find((name) => name === values.bot);
  if (!bot) throw new Error(`--bot takes ${RUNNER_BOTS.join(' or ')}, not "${values.bot}".`);

  const started = performance.now();
  const reports = seedsFrom(values.from, seeds).map((seed) => playRun(seed, minutes, bot));
  const summary = {
    runs: reports.length,
    deaths: reports.filter((report) => report.ending).length,
    stumbles: sumOf(reports, (report) => report.stumbles),
    unsolvedSegments: sumOf(reports, (report) => report.unsolved),
    meanDistance: Math.round(sumOf(reports, (report) => report.distance) / seeds),
    meanScore: Math.round(sumOf(reports, (report) => report.points) / seeds),
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
  const troubledSeeds = reports
    .filter((report) => report.ending ?? report.stumbles + report.unsolved > 0)
    .map((report) => report.seed);

  if (values.json) {
    console.log(JSON.stringify({ ...summary, troubledSeeds }));
    return;
  }
  console.table({ [bot]: summary });
  if (bot === 'autopilot' && troubledSeeds.length > 0) {
    console.log(`Seeds to look at: ${troubledSeeds.join(', ')}`);
  }
}

try {
  simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\nUsage: ${USAGE}`);
  process.exitCode = 1;
}
