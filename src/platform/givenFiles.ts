import type { GivenFile } from '../systems/maps/own/Bundle';
import type { Dropped } from './fileDrop';

/** Someone may drop a whole disk. */
const MOST_ENTRIES = 2000;

function given(file: File, path = file.name): GivenFile {
  return { path, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) };
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length < MOST_ENTRIES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries.filter(({ name }) => !name.startsWith('.'));
}

/** The files themselves, and those inside folders. What cannot be opened is left out. */
export async function givenFiles(dropped: readonly Dropped[]): Promise<GivenFile[]> {
  const files = dropped.flatMap((item) => (item instanceof File ? given(item) : []));
  const queue: FileSystemEntry[] = dropped.flatMap((item) => (item instanceof File ? [] : item));
  for (const entry of queue) {
    if (entry.isFile) {
      const file = await new Promise<File | undefined>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
      );
      if (file) files.push(given(file, entry.fullPath.slice(1)));
    } else if (queue.length < MOST_ENTRIES) {
      queue.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    }
  }
  return files;
}
