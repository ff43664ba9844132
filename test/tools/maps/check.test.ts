import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tmx } from '../../systems/maps/tiledFiles';

const folder = mkdtempSync(join(tmpdir(), 'maps-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(file: string) {
  const words = ['--import', 'tsx', 'tools/maps/check.ts', join(folder, file), '--json'];
  const { status, stdout } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  return { status, ...JSON.parse(stdout) };
}

test('a map that was read exits 0 with its heights, even if it cannot be played', () => {
  writeFileSync(join(folder, 'bare.tmx'), tmx({ rows: ['012', '34~'], objects: '' }));
  expect(run('bare.tmx')).toMatchObject({
    status: 0,
    width: 3,
    height: 2,
    heights: [
      [0, 1, 2],
      [3, 4, 0],
    ],
    playable: false,
    problems: { length: 3 },
  });
});

test('anything else exits 1 with its problems alone', () => {
  expect(run('absent.tmx')).toEqual({
    status: 1,
    problems: [expect.stringMatching(/absent\.tmx: There is no such file/)],
  });
});
