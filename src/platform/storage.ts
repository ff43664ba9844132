import { signal, type ReadonlySignal } from '@preact/signals';

/** Text kept on the device. Neither call throws. */
export interface TextStore {
  read(key: string): string | undefined;
  /** Says whether the text really was stored. */
  write(key: string, text: string): boolean;
}

/** `localStorage`, which throws in some private windows and frames, and when it is full. */
export const deviceStore: TextStore = {
  read(key) {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
};

/** Calls back when another tab has written. */
export function onStoreChanged(callback: () => void): void {
  addEventListener('storage', callback);
}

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

/** Something that is said once on a device, until it has been closed. It is no part of the save. */
export function onceOnDevice(name: string): {
  isClosed: ReadonlySignal<boolean>;
  close: () => void;
} {
  const key = `duskward.closed.${name}`;
  const isClosed = signal(deviceStore.read(key) !== undefined);
  return {
    isClosed,
    close() {
      deviceStore.write(key, 'yes');
      isClosed.value = true;
    },
  };
}
