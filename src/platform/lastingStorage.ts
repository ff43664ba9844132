/** In a frame on another site, Safari forgets the storage when it quits, and others may too. */
export function isInForeignFrame(): boolean {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

let lasting: Promise<boolean> | undefined;

/**
 * Says whether the browser promises to keep the storage. Without that, Safari evicts it after a week
 * away, and others when the disk fills. Firefox asks the player, so it is tried once in a visit.
 */
export function askForLastingStorage(): Promise<boolean> {
  const canAsk = 'storage' in navigator && 'persist' in navigator.storage;
  lasting ??= canAsk ? navigator.storage.persist().catch(() => false) : Promise.resolve(false);
  return lasting;
}
