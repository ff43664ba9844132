import { createHash } from 'node:crypto';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { filesIn } from './siteFiles.ts';

const HAS_HASH = /\.[0-9a-f]{8}\.\w+$/;

function hashedName(file: string, contents: Uint8Array): string {
  const hash = createHash('sha256').update(contents).digest('hex').slice(0, 8);
  return file.replace(/(\.\w+)?$/, `.${hash}$1`);
}

/** The shipped name of each file under `assets/` that was not baked with a hash in its name. */
export function hashedNames(publicFolder: string): Record<string, string> {
  const files = filesIn(publicFolder).filter(
    (file) => file.startsWith('assets/') && !HAS_HASH.test(file),
  );
  return Object.fromEntries(
    files.map((file) => [file, hashedName(file, readFileSync(join(publicFolder, file)))]),
  );
}

/**
 * Names maps and made files by their contents, as atlases and code are, so that a page never gets a file of another
 * build. `src/platform/download.ts` looks the names up.
 */
export function hashAssets(makeFiles: () => Promise<ReadonlyMap<string, Uint8Array>>): Plugin {
  let names: Record<string, string> = {};
  let made: [path: string, contents: Uint8Array][] = [];
  return {
    name: 'duskward:hash-assets',
    async config({ publicDir }, { command }) {
      if (command === 'build') {
        made = [...(await makeFiles())];
        names = hashedNames(publicDir || 'public');
        for (const [path, contents] of made) names[path] = hashedName(path, contents);
      }
      return { define: { HASHED_NAMES: JSON.stringify(names) } };
    },
    generateBundle() {
      for (const [fileName, source] of made) this.emitFile({ type: 'asset', fileName, source });
    },
    writeBundle({ dir = '' }) {
      for (const [from, to] of Object.entries(names)) renameSync(join(dir, from), join(dir, to));
    },
  };
}
