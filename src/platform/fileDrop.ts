/** A file, or a folder that has yet to be walked. */
export type Dropped = File | FileSystemDirectoryEntry;

function droppedIn({ items }: DataTransfer): Dropped[] {
  return [...items].flatMap((item): Dropped | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/** Takes files dropped anywhere on the page, which the browser would otherwise leave the game to show. */
export function listenForDrops(
  onHover: (isOver: boolean) => void,
  onDrop: (dropped: Dropped[]) => void,
): () => void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    onHover(event.type === 'dragover' || event.relatedTarget !== null);
    if (event.type === 'drop') onDrop(droppedIn(event.dataTransfer));
  };
  const stop = new AbortController();
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, handle, { signal: stop.signal });
  return () => stop.abort();
}
