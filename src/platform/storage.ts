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
