import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { TextStore } from '../platform/storage';
import { createSave, decodeSave, encodeSave, type Save } from '../systems/progress/save';

export const SAVE_KEY = 'duskward.save';
export const BACKUP_KEY = 'duskward.backup';
export const DAMAGED_KEY = 'duskward.damaged';

export type SaveTrouble =
  'saveNotStored' | 'saveNewer' | 'saveRestored' | 'saveLost' | 'battleElsewhere';

/** The player's stored progress, which lives on in memory when it cannot be stored. */
export class Profile {
  /** Whether the last change was really stored. */
  readonly isSaving = signal(true);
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

  /** The last save that could not be read, kept so that the player can take it away. */
  get damagedText(): string | undefined {
    return this.stored === 'damaged' ? this.seen : this.store.read(DAMAGED_KEY);
  }

  /** Applies a change to the latest stored save, so that a stale tab loses nobody's progress. */
  update<Result>(change: (save: Save) => Result): Result {
    this.catchUp();
    const save = structuredClone(this.current.peek());
    const result = change(save);
    // A copy of the same settings would redraw the whole HUD at every autosave.
    const { settings } = this.current.peek();
    if (JSON.stringify(save.settings) === JSON.stringify(settings)) save.settings = settings;
    this.commit(save);
    return result;
  }

  /** Puts another save in this one's place, whatever any tab has stored. */
  replace(save: Save): void {
    this.catchUp();
    this.commit(save);
  }

  private commit(save: Save): void {
    const text = encodeSave(save);
    const wasSaving = this.isSaving.peek();
    this.isSaving.value = this.stored !== 'newer' && (text === this.seen || this.write(text));
    this.current.value = save;
    if (wasSaving && !this.isSaving.peek()) this.report('saveNotStored');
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

  /** Takes in what is stored now, which another tab may have changed. */
  catchUp(): void {
    const text = this.store.read(SAVE_KEY);
    if (text === undefined || text === this.seen) return;
    this.seen = text;
    const decoded = decodeSave(text);
    this.stored = decoded.kind === 'save' ? 'ours' : decoded.kind;
    if (decoded.kind === 'newer') this.isSaving.value = false;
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
