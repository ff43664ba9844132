import * as v from 'valibot';
import { decodeShelf, encodeShelf, type OwnMap } from '../maps/own/shelfFormat';
import { decodeText } from '../maps/tiled/decodeText';
import { unpackBattle } from './packedBattle';
import { readSave, type Save } from './save';

export const MOST_FILE_MEGABYTES = 16;

/** It comes first in a file, so that one cut off later is still known for ours. */
const MARK = { game: 'duskward' } as const;
const OPENS_WITH_MARK = /^\s*\{\s*"game"\s*:\s*"duskward"/;

const FileSchema = v.looseObject({ game: v.optional(v.literal(MARK.game)), runner: v.unknown() });
const NewerFileSchema = v.object({ game: v.literal(MARK.game) });

/** Everything that a device holds. */
export interface Belongings {
  readonly save: Save;
  readonly maps: readonly OwnMap[];
}

export type FileTrouble = 'tooLarge' | 'empty' | 'notASave' | 'cutOff' | 'newer' | 'damaged';

export function writeSaveFile({ save, maps }: Belongings): string {
  const shelf: unknown = JSON.parse(encodeShelf(maps));
  return JSON.stringify({ ...MARK, ...save, shelf });
}

export function isTooLarge(bytes: number): boolean {
  return bytes > MOST_FILE_MEGABYTES * 1024 * 1024;
}

export function readSaveFile(bytes: Uint8Array): Belongings | FileTrouble {
  if (isTooLarge(bytes.length)) return 'tooLarge';
  const text = decodeText(bytes).trim();
  if (text === '') return 'empty';

  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) {
    if (!OPENS_WITH_MARK.test(text)) return 'notASave';
    return isUnclosed(text) ? 'cutOff' : 'damaged';
  }
  const file = json.output;
  if (!v.is(FileSchema, file) && !v.is(NewerFileSchema, file)) return 'notASave';
  const decoded = readSave(file);
  if (decoded.kind !== 'save') return decoded.kind;

  const shelf = decodeShelf('shelf' in file ? JSON.stringify(file.shelf) : encodeShelf([]));
  if (shelf.state !== 'sound') return shelf.state;
  if (!decoded.save.battles.every(({ state }) => unpackBattle(state))) return 'damaged';
  return { save: decoded.save, maps: shelf.maps };
}

/** Whether JSON text ends with a brace still open. */
function isUnclosed(text: string): boolean {
  let depth = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (letter === '"') isQuoted = !isQuoted;
    else if (isQuoted) index += Number(letter === '\\');
    else depth += Number(letter === '{') - Number(letter === '}');
  }
  return depth > 0;
}
