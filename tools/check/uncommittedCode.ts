import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const CODE = /\.(tsx?|js)$/;

/** Code that is new or changed since the last commit. Undefined outside a git checkout. */
export function uncommittedCode(folder: string): string[] | undefined {
  const lists = [
    ['diff', '--name-only', '--relative', '-z', 'HEAD'],
    ['ls-files', '--others', '--exclude-standard', '-z'],
  ].map((words) => spawnSync('git', words, { cwd: folder, encoding: 'utf8' }));
  if (lists.some(({ status }) => status !== 0)) return undefined;
  return lists
    .flatMap(({ stdout }) => stdout.split('\0'))
    .filter((file) => CODE.test(file) && existsSync(join(folder, file)));
}
