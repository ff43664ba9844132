import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { TextStore } from '../platform/storage';
import { createSave, decodeSave, encodeSave, type Save } from '../systems/progress/save';

export const SAVE_KEY = 'duskward.save';
export const BACKUP_KEY = 'duskward.backup';
export const DAMAGED_KEY = 'duskward.damaged';

export type SaveTrouble = 'saveNotStored' | 'saveNewer' | 'saveRestored' | 'saveLost';

/** The player's stored progress, which lives on in memory when it cannot be stored. */
export class Profile {
  private readonly current = signal(createSave());
  readonly settings = computed(() => this.current.value.settings);
  /** The stored text that `current` has already taken in. */
  private seen?: string;
  private stored: 'ours' | 'newer' | 'damaged' = 'ours';

  constructor(
    private readonly store: TextStore,
    private readonly report: (trouble: SaveTrouble) => void,
  ) {
    this.catchUp();
  }

  get save(): ReadonlySignal<Save> {
    return this.current;
  }

  /** Applies a change to the latest stored save, so that a stale tab loses nobody's progress. */
  update(change: (save: Save) => void): void {
    this.catchUp();
    const save = structuredClone(this.current.peek());
    change(save);
    this.current.value = save;
    if (this.stored !== 'newer' && !this.write(encodeSave(save))) this.report('saveNotStored');
  }

  private write(text: string): boolean {
    if (this.seen !== undefined) {
      const damaged = this.stored === 'damaged';
      const keptAside = this.store.write(damaged ? DAMAGED_KEY : BACKUP_KEY, this.seen);
      if (damaged && !keptAside) return false;
    }
    if (!this.store.write(SAVE_KEY, text)) return false;
    this.seen = text;
    this.stored = 'ours';
    return true;
  }

  private catchUp(): void {
    const text = this.store.read(SAVE_KEY);
    if (text === undefined || text === this.seen) return;
    this.seen = text;
    const decoded = decodeSave(text);
    this.stored = decoded.kind === 'save' ? 'ours' : decoded.kind;
    if (decoded.kind === 'save') this.current.value = decoded.save;
    else if (decoded.kind === 'newer') this.report('saveNewer');
    else this.restoreBackup();
  }

  private restoreBackup(): void {
    const backup = decodeSave(this.store.read(BACKUP_KEY) ?? '');
    if (backup.kind === 'save') this.current.value = backup.save;
    this.report(backup.kind === 'save' ? 'saveRestored' : 'saveLost');
  }
}
