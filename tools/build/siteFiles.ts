import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under a folder, as a page would address it. Hidden files are no part of the game. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort();
}
