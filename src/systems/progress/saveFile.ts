import * as v from 'valibot';
import { JsonText } from '../core/schemas';
import { decodeLibrary, encodeLibrary, type OwnMap } from '../maps/own/libraryFormat';
import { decodeText } from '../maps/tiled/decodeText';
import { unpackBattle } from './packedBattle';
import { readSave, type Save } from './save';

export const MOST_FILE_MEGABYTES = 16;
export const MOST_FILE_BYTES = MOST_FILE_MEGABYTES * 1024 * 1024;

/** It comes first, so that even a truncated file is recognised as a save. */
const MARK = { game: 'duskward' } as const;
const OPENS_WITH_MARK = /^\s*\{\s*"game"\s*:\s*"duskward"/;
const HAS_MARK = /"game"\s*:\s*"duskward"/;

const FileSchema = v.looseObject({ game: v.optional(v.literal(MARK.game)), runner: v.unknown() });
const NewerFileSchema = v.object({ game: v.literal(MARK.game) });
const WithBattles = v.looseObject({ battles: v.array(v.unknown()) });
// A file keeps its maps under `shelf`.
const WithMaps = v.object({ shelf: v.object({ maps: v.array(v.unknown()) }) });

/** Everything that a device holds. */
export interface SaveExport {
  readonly save: Save;
  readonly maps: readonly OwnMap[];
}

/** What could be read of an export. */
export interface SaveFile extends SaveExport {
  /** How many of its battles and maps were left out. */
  readonly damaged: { readonly battles: number; readonly maps: number };
}

export type FileTrouble = 'tooLarge' | 'empty' | 'notASave' | 'cutOff' | 'newer' | 'damaged';

export function writeSaveFile({ save, maps }: SaveExport): string {
  const library: unknown = JSON.parse(encodeLibrary(maps));
  return JSON.stringify({ ...MARK, ...save, shelf: library });
}

export function isTooLarge(bytes: number): boolean {
  return bytes > MOST_FILE_BYTES;
}

/** Whether a file is meant for a save, sound or not. One copied from storage has no mark. */
export function looksLikeSave(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return HAS_MARK.test(text) || (/"runner"\s*:\s*\{/.test(text) && /"tactics"\s*:/.test(text));
}

export function readSaveFile(bytes: Uint8Array): SaveFile | FileTrouble {
  if (isTooLarge(bytes.length)) return 'tooLarge';
  const text = decodeText(bytes).trim();
  if (text === '') return 'empty';

  const json = v.safeParse(JsonText, text);
  if (!json.success) {
    if (!OPENS_WITH_MARK.test(text)) return 'notASave';
    return isUnclosed(text) ? 'cutOff' : 'damaged';
  }
  const file = json.output;
  if (!v.is(FileSchema, file) && !v.is(NewerFileSchema, file)) return 'notASave';
  const listed = v.is(WithBattles, file) ? file.battles : undefined;
  const decoded = readSave(file);
  if (decoded.kind !== 'save') return decoded.kind;
  const battles = decoded.save.battles.filter(({ state }) => unpackBattle(state));

  const { state, maps } = decodeLibrary(
    'shelf' in file ? JSON.stringify(file.shelf) : encodeLibrary([]),
  );
  const damaged = {
    battles: (listed?.length ?? 0) - battles.length,
    maps: v.is(WithMaps, file) ? file.shelf.maps.length - maps.length : 0,
  };
  // With no list of maps to count, there is no saying what would be lost.
  if (state === 'newer' || (state === 'damaged' && damaged.maps === 0)) return state;
  return { save: { ...decoded.save, battles }, maps, damaged };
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
