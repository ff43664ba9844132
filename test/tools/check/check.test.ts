import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SLOW_TESTS } from '../../../tools/check/slowTests';
import { uncommittedCode } from '../../../tools/check/uncommittedCode';

test('the slow tests are where the list says', () => {
  expect(SLOW_TESTS.filter((file) => !existsSync(file))).toEqual([]);
});

// A git hook's variables would aim these commands at the project's own repository.
const isInHook = 'GIT_INDEX_FILE' in process.env || 'GIT_DIR' in process.env;

test.skipIf(isInHook)('uncommitted code is what is edited, staged or new, and still there', () => {
  const folder = mkdtempSync(join(tmpdir(), 'changes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const git = (words: string) =>
    execFileSync('git', words.split(' '), { cwd: folder, stdio: 'pipe' });
  const write = (text: string, ...files: string[]) => {
    for (const file of files) writeFileSync(join(folder, file), text);
  };
  expect(uncommittedCode(folder)).toBeUndefined();

  git('init');
  write('ignored.ts', '.gitignore', 'same.ts', 'edited.tsx', 'staged.js', 'deleted.ts');
  git('add .');
  git('-c user.name=test -c user.email=test@example.com commit --no-gpg-sign -m first');
  expect(uncommittedCode(folder)).toEqual([]);

  write('more', 'edited.tsx', 'staged.js', 'née new.ts', 'ignored.ts', 'notes.md');
  git('add staged.js');
  rmSync(join(folder, 'deleted.ts'));
  expect(uncommittedCode(folder)).toEqual(['edited.tsx', 'staged.js', 'née new.ts']);
});
