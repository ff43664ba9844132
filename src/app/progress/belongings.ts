import { saveFile } from '../../platform/saveFile';
import { createSave } from '../../systems/progress/save';
import {
  isTooLarge,
  readSaveFile,
  writeSaveFile,
  type Belongings,
  type FileTrouble,
} from '../../systems/progress/saveFile';
import { deviceShelf } from '../ownMaps/Shelf';
import type { Profile } from '../Profile';

export type ImportTrouble = FileTrouble | 'unreadable';

export function belongingsOf(profile: Profile): Belongings {
  profile.catchUp();
  deviceShelf.catchUp();
  return { save: profile.save.peek(), maps: deviceShelf.all };
}

function download(name: string, text: string): void {
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`${name}-${day}.json`, new Blob([text], { type: 'application/json' }));
}

export function exportProgress(profile: Profile): void {
  download('duskward-save', writeSaveFile(belongingsOf(profile)));
}

export function exportDamagedSave(profile: Profile): void {
  download('duskward-damaged-save', profile.damagedText ?? '');
}

/** Only reads: nothing changes until `importProgress`. */
export async function openProgressFile(file: Blob): Promise<Belongings | ImportTrouble> {
  if (isTooLarge(file.size)) return 'tooLarge';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readSaveFile(new Uint8Array(bytes)) : 'unreadable';
}

/** The file's progress replaces the device's, and its maps are added. Gives how many did not fit. */
export function importProgress(profile: Profile, { save, maps }: Belongings): number {
  profile.replace(save);
  for (const map of maps.toReversed()) deviceShelf.add(map);
  return deviceShelf.unkept.peek().filter((map) => maps.includes(map)).length;
}

/** Settings and imported maps stay. */
export function eraseProgress(profile: Profile): void {
  profile.replace({ ...createSave(), settings: profile.settings.peek() });
}
