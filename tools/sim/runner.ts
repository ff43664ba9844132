import { parseArgs } from 'node:util';
import { CONTENT_VERSION, isKnownVersion } from '../../src/systems/catalog/version';
import { sumOf } from '../../src/systems/core/lists';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { playRun, RUNNER_BOTS, type RunReport } from './runnerBots';
import { seedsFrom } from './seeds';

const USAGE =
  'npm run sim:runner -- [--from SEED] [--seeds N] [--minutes M] [--bot autopilot|idle|cautious|bold] [--slips RATE] [--v N] [--json]';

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
      slips: { type: 'string', default: '0' },
      v: { type: 'string', default: String(CONTENT_VERSION) },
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
  if (!bot) throw new Error(`--bot takes one of ${RUNNER_BOTS.join(', ')}, not "${values.bot}".`);
  const slips = numberFrom('slips', values.slips, /^(0?\.\d+|0|1(\.0*)?)$/, 'a share from 0 to 1');
  const version = Number(values.v);
  if (!isKnownVersion(version))
    throw new Error(`--v takes a version from 1 to ${CONTENT_VERSION}, not "${values.v}".`);

  const started = performance.now();
  const reports = seedsFrom(values.from, seeds).map((seed) =>
    playRun(seed, minutes, bot, { slips, version }),
  );
  const total = (figure: (report: RunReport) => number): number => sumOf(reports, figure);
  const secondsRun = total(({ ticks }) => ticks) / TICKS_PER_SECOND;
  const summary = {
    runs: reports.length,
    deaths: reports.filter((report) => report.ending).length,
    stumbles: total(({ stumbles }) => stumbles),
    unsolvedSegments: total(({ unsolved }) => unsolved),
    meanDistance: Math.round(total(({ distance }) => distance) / seeds),
    meanScore: Math.round(total(({ points }) => points) / seeds),
    gemsTaken: total(({ gemsTaken }) => gemsTaken),
    gemsOffered: total(({ gemsOffered }) => gemsOffered),
    forks: total(({ forks }) => forks),
    boldWays: total(({ boldWays }) => boldWays),
    bossesDowned: total(({ bossesDowned }) => bossesDowned),
    meanSeconds: Math.round(secondsRun / seeds),
    inputsASecond: Math.round((100 * total(({ inputs }) => inputs)) / secondsRun) / 100,
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
  const troubledSeeds = reports
    .filter((report) => report.ending ?? report.stumbles + report.unsolved > 0)
    .map((report) => report.seed);

  if (values.json) {
    console.log(JSON.stringify({ ...summary, troubledSeeds }));
    return;
  }
  console.table(summary);
  if (bot !== 'idle' && slips === 0 && troubledSeeds.length > 0) {
    console.log(`Seeds to look at: ${troubledSeeds.join(', ')}`);
  }
}

try {
  simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\nUsage: ${USAGE}`);
  process.exitCode = 1;
}
