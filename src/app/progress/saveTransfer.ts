import type { Dropped } from '../../platform/fileDrop';
import { saveFile } from '../../platform/saveFile';
import { createSave } from '../../systems/progress/save';
import type { SavedBattle } from '../../systems/progress/savedBattles';
import {
  isTooLarge,
  looksLikeSave,
  MOST_FILE_BYTES,
  readSaveFile,
  writeSaveFile,
  type FileTrouble,
  type SaveExport,
  type SaveFile,
} from '../../systems/progress/saveFile';
import { deviceLibrary } from '../ownMaps/MapLibrary';
import { restoreMaps, type Restored } from '../ownMaps/restoreMaps';
import type { Profile } from '../Profile';

export type ImportTrouble = FileTrouble | 'unreadable';

export interface OpenedSave {
  readonly file: File;
  readonly content: SaveFile | ImportTrouble;
}

/** Mail and chat may pass a save on as text, or with no ending at all. */
const SAVE_NAME = /\.(json|txt)$|^[^.]*$/i;

export function saveExportOf(profile: Profile): SaveExport {
  profile.catchUp();
  deviceLibrary.catchUp();
  return { save: profile.save.peek(), maps: deviceLibrary.all };
}

function download(name: string, text: string): void {
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`${name}-${day}.json`, new Blob([text], { type: 'application/json' }));
}

export function exportProgress(profile: Profile): void {
  download('duskward-save', writeSaveFile(saveExportOf(profile)));
}

export function exportDamagedSave(profile: Profile): void {
  download('duskward-damaged-save', profile.damagedText ?? '');
}

async function bytesOf(file: Blob): Promise<Uint8Array | undefined> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer && new Uint8Array(buffer);
}

/** Only reads: nothing changes until `importProgress`. */
export async function openProgressFile(file: File): Promise<OpenedSave> {
  if (isTooLarge(file.size)) return { file, content: 'tooLarge' };
  const bytes = await bytesOf(file);
  return { file, content: bytes ? readSaveFile(bytes) : 'unreadable' };
}

/** Saves are told from maps by what they hold, since both may be JSON. Folders are not searched. */
export async function openSavesAmong(dropped: readonly Dropped[]): Promise<OpenedSave[]> {
  const saves: OpenedSave[] = [];
  for (const file of dropped) {
    if (!(file instanceof File) || !SAVE_NAME.test(file.name)) continue;
    const bytes = await bytesOf(file.slice(0, MOST_FILE_BYTES));
    if (bytes && looksLikeSave(bytes)) saves.push(await openProgressFile(file));
  }
  return saves;
}

/** The file's progress replaces the device's, and its maps are added. */
export function importProgress(profile: Profile, { save, maps }: SaveExport): Restored {
  // Progress goes first, so that maps cannot take the last of the storage from it.
  profile.replace(save);
  const restored = restoreMaps(deviceLibrary, maps);
  // A battle must restart on its own version of its map, which may have a new id here.
  const onItsMap = (battle: SavedBattle): SavedBattle => {
    const map = restored.ids.get(battle.route.map ?? '');
    return map ? { ...battle, route: { ...battle.route, map } } : battle;
  };
  profile.replace({
    ...save,
    battles: save.battles.map(onItsMap),
    finished: save.finished.map(onItsMap),
  });
  return restored;
}

/** Settings and imported maps stay. */
export function eraseProgress(profile: Profile): void {
  profile.replace({ ...createSave(), settings: profile.settings.peek() });
}
