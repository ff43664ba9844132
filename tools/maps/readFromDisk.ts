import { readFile, stat } from 'node:fs/promises';
import { LIMITS } from '../../src/systems/maps/limits';
import { MapProblem } from '../../src/systems/maps/MapProblem';
import { decodeText } from '../../src/systems/maps/tiled/decodeText';

export async function readFromDisk(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile()) throw new MapProblem({ code: 'notAFile' });
  if (found.size > LIMITS.fileBytes) throw new MapProblem({ code: 'fileTooLarge' });
  const bytes = await readFile(file).catch(() => {
    throw new MapProblem({ code: 'noPermission' });
  });
  return decodeText(bytes);
}
