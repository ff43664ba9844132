// npm run bench [-- FOLDER]: every benchmark against its targets. It fails if any is missed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { printVerdicts, type Verdict } from './benchmark';

/** The Moving AI maps are not part of the project. */
const USUAL_MAPS = resolve('../shared/data/movingai');

const [named, ...others] = process.argv.slice(2);
if (others.length > 0 || named?.startsWith('-')) {
  console.error('Usage: npm run bench -- [FOLDER of .map and .map.scen files]');
  process.exit(1);
}
const maps = named ?? (existsSync(USUAL_MAPS) ? USUAL_MAPS : undefined);

/** Each is a file here that calls `runCommand`, with its arguments. */
const BENCHMARKS = [
  ['download'],
  ['art'],
  ['horde'],
  ['turn'],
  ['day'],
  ['frames'],
  ['renderer'],
  ['input'],
  ['memory'],
  ['rest'],
  ...(maps ? [['paths', maps]] : []),
];

const verdicts: Verdict[] = [];
for (const [name = '', ...args] of BENCHMARKS) {
  console.error(`Measuring ${name}…`);
  // A process each, so that none is slowed by what another left in the compiler or the heap.
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', 'tsx', `tools/bench/${name}.ts`, ...args, '--json'],
    { stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' },
  );
  if (status === 0) verdicts.push(...(JSON.parse(stdout) as { verdicts: Verdict[] }).verdicts);
  else process.exitCode = 1;
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}`);
printVerdicts(verdicts);
if (!maps)
  console.log('Paths were not measured: name a folder of maps, as in npm run bench -- FOLDER.');
if (verdicts.some(({ holds }) => !holds)) process.exitCode = 1;
