import { readFile, stat } from 'node:fs/promises';
import { LIMITS, TOO_LARGE } from '../../src/systems/maps/limits';
import { MapProblem } from '../../src/systems/maps/MapProblem';
import { decodeText } from '../../src/systems/maps/tiled/decodeText';

export async function readFromDisk(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile()) throw new MapProblem('This is not a file. Name one that Tiled saved.');
  if (found.size > LIMITS.fileBytes) throw new MapProblem(`The file ${TOO_LARGE}`);
  const bytes = await readFile(file).catch(() => {
    throw new MapProblem('The file cannot be opened. Check its permissions.');
  });
  return decodeText(bytes);
}
