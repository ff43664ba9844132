import { createHash } from 'node:crypto';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { filesIn } from './siteFiles.ts';

const HAS_HASH = /\.[0-9a-f]{8}\.\w+$/;

/** The shipped name of each file under `assets/` that was not baked with a hash in its name. */
export function hashedNames(publicFolder: string): Record<string, string> {
  const files = filesIn(publicFolder).filter(
    (file) => file.startsWith('assets/') && !HAS_HASH.test(file),
  );
  return Object.fromEntries(
    files.map((file) => {
      const contents = readFileSync(join(publicFolder, file));
      const hash = createHash('sha256').update(contents).digest('hex').slice(0, 8);
      return [file, file.replace(/(\.\w+)?$/, `.${hash}$1`)];
    }),
  );
}

/**
 * Names maps by their contents, as atlases and code are, so that a page never gets a file of another
 * build. `src/platform/download.ts` looks the names up.
 */
export function hashAssets(): Plugin {
  let names: Record<string, string> = {};
  return {
    name: 'duskward:hash-assets',
    config({ publicDir }, { command }) {
      if (command === 'build') names = hashedNames(publicDir || 'public');
      return { define: { HASHED_NAMES: JSON.stringify(names) } };
    },
    writeBundle({ dir = '' }) {
      for (const [from, to] of Object.entries(names)) renameSync(join(dir, from), join(dir, to));
    },
  };
}
