// npm run check: lint, types and the quick unit tests, side by side, for use between commits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SLOW_TESTS } from './slowTests';
import { uncommittedCode } from './uncommittedCode';

/** An install empties it, so nothing cached outlives the tool that wrote it. */
const CACHE = 'node_modules/.cache/check';
const ESLINT = ['eslint', '--max-warnings=0'];

/** Holds a step's output back until it fails, so that steps do not write over each other. */
async function runStep(name: string, command: readonly string[]): Promise<void> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['tools/setup/launch.js', ...command]);
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => output.push(chunk));
  await once(child, 'close');

  const hasPassed = child.exitCode === 0;
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`${hasPassed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
  if (hasPassed) return;
  console.log(Buffer.concat(output).toString());
  process.exitCode = 1;
}

const steps: Record<string, string[]> = {
  types: ['tsc', '--incremental', '--tsBuildInfoFile', `${CACHE}/types.json`],
  // The other steps have a use for the other cores, and each worker compiles the rules afresh.
  'quick unit tests': [
    'vitest',
    'run',
    '--maxWorkers=50%',
    ...SLOW_TESTS.map((file) => `--exclude=${file}`),
  ],
  'lint, without the rules that read other files': [
    ...ESLINT,
    '--config=tools/check/eslint.quick.js',
    '--cache',
    '--cache-strategy=content',
    `--cache-location=${CACHE}/lint.json`,
    '.',
  ],
};

// Every rule on every file would by itself take longer than all of this.
const changed = uncommittedCode('.');
if (!changed) console.log('Git cannot say what changed here. `npm run lint` applies every rule.');
else if (changed.length > 0)
  steps['lint of uncommitted files, with every rule'] = [
    ...ESLINT,
    '--no-warn-ignored',
    ...changed,
  ];

await Promise.all(Object.entries(steps).map(([name, command]) => runStep(name, command)));
