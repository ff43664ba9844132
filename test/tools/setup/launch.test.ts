import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

const LAUNCHER = resolve('tools/setup/launch.js');

// A bare clone of a project whose one dependency is in a folder of its own, so npm needs no network.
const GREETER = { name: 'greeter', version: '1.0.0', bin: { greet: 'greet.js' } };
const PROJECT = { name: 'clone', type: 'module', devDependencies: { greeter: 'file:greeter' } };
const SCRIPTS = { greet: `node "${LAUNCHER}" greet` };
const FILES = {
  'package.json': JSON.stringify({ ...PROJECT, scripts: SCRIPTS }),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: {
      '': PROJECT,
      greeter: { ...GREETER, dev: true },
      'node_modules/greeter': { resolved: 'greeter', link: true },
    },
  }),
  'greeter/package.json': JSON.stringify(GREETER),
  'greeter/greet.js': `
    console.log(JSON.stringify({ words: process.argv.slice(2), from: process.env.INIT_CWD }));
    process.exitCode = 3;`,
  'wait.ts': `
    process.on('SIGINT', (): never => process.exit(7));
    setInterval(() => undefined, 1000);
    console.log('waiting');`,
};

let clone: string;

beforeEach(() => {
  clone = mkdtempSync(join(tmpdir(), 'bare clone-'));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(clone, name)), { recursive: true });
    writeFileSync(join(clone, name), text);
  }
});
afterEach(() => rmSync(clone, { recursive: true }));

function npm(words: string, cwd = clone) {
  // The npm that runs these tests leaves its own project's settings in the environment.
  const outer = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name));
  const env = { ...Object.fromEntries(outer), npm_config_offline: 'true' };
  return spawnSync(`npm ${words}`, { cwd, env, shell: true, encoding: 'utf8' });
}

test('a command installs once, and passes on arguments, folder, clean output and exit code', () => {
  const first = npm('run -s greet -- "two words" --json');
  expect(first.stderr).toContain('Installing dependencies');
  expect(existsSync(join(clone, 'node_modules/greeter'))).toBe(true);
  expect(first.status).toBe(3);
  expect(JSON.parse(first.stdout).words).toEqual(['two words', '--json']);

  mkdirSync(join(clone, 'maps'));
  const second = npm('run -s greet', join(clone, 'maps'));
  expect(second.stderr).toBe('');
  expect(JSON.parse(second.stdout).from).toMatch(/maps$/);
});

test('a failed install says why, even under -s, and the program does not start', () => {
  const failing = { ...PROJECT, scripts: { ...SCRIPTS, preinstall: 'exit 9' } };
  writeFileSync(join(clone, 'package.json'), JSON.stringify(failing));
  const { status, stdout, stderr } = npm('run -s greet');
  expect(stderr).toContain('command failed');
  expect({ status, stdout }).toEqual({ status: 9, stdout: '' });
});

// Windows has no signals to send to one process.
test.skipIf(process.platform === 'win32')('Ctrl-C reaches a TypeScript program', async () => {
  const child = spawn(process.execPath, [LAUNCHER, join(clone, 'wait.ts')]);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([7, null]);
});

test('every npm command starts through the launcher, and so works on a bare clone', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const others = Object.keys(scripts).filter(
    (name) => !/^(node tools\/setup\/launch\.js|npm run) /.test(scripts[name]),
  );
  expect(others).toEqual(['prepare']);
});
