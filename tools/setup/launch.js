// node tools/setup/launch.js PROGRAM [ARGUMENT…]: how every npm command starts. It installs what is
// missing, then runs PROGRAM: a TypeScript file, or a dependency's command such as `vite`.
//
// The program runs in this same process, so its arguments, output, exit code and signals need no
// forwarding. This file is plain JavaScript because it runs before anything can compile TypeScript.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installMissing, packagesIn } from './install.js';

/**
 * The script behind a dependency's command. On Windows `node_modules/.bin` has only batch files.
 * @param {string} command
 * @returns {string | undefined}
 */
function scriptOf(command) {
  for (const [folder, { bin }] of packagesIn('package-lock.json')) {
    const isNested = folder.includes('/node_modules/');
    if (bin?.[command] && !isNested) return join(folder, bin[command]);
  }
  return undefined;
}

const [program = ''] = process.argv.slice(2);
const isTypeScript = program.endsWith('.ts');
const script = isTypeScript ? program : scriptOf(program);
if (!script) {
  console.error(`"${program}" is neither a .ts file nor a command of a locked dependency.`);
  process.exit(1);
}

const status = installMissing();
if (status !== 0) process.exit(status);

// The program sees what `node SCRIPT ARGUMENT…` would give it.
process.argv.splice(1, 2, resolve(script));
if (isTypeScript) (await import('tsx/esm/api')).register();
await import(pathToFileURL(script).href);
