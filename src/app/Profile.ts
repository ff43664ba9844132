import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { TextStore } from '../platform/storage';
import { mergeSaves } from '../systems/progress/mergeSaves';
import { createSave, decodeSave, encodeSave, type Save } from '../systems/progress/save';

export const SAVE_KEY = 'duskward.save';
export const BACKUP_KEY = 'duskward.backup';
export const DAMAGED_KEY = 'duskward.damaged';

export type SaveTrouble =
  | 'saveNotStored'
  | 'saveNewer'
  | 'saveRestored'
  | 'saveLost'
  | 'battleRestored'
  | 'battleLost'
  | 'battleElsewhere'
  | 'battleNotStored';

const HasId = v.object({ id: v.string() });

/** The player's stored progress, which lives on in memory when it cannot be stored. */
export class Profile {
  /** Whether the last change was really stored. */
  readonly isSaving = signal(true);
  private readonly current = signal(createSave());
  readonly settings = computed(() => this.current.value.settings);
  /** The stored text that `current` has already taken in. */
  private seen?: string;
  /** What that text holds. `current` is another object only while it has changes that are not stored. */
  private base = this.current.peek();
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
    if (this.isSaving.peek()) this.base = save;
    this.current.value = save;
    if (wasSaving && !this.isSaving.peek()) this.report('saveNotStored');
  }

  private write(text: string): boolean {
    if (this.seen !== undefined) {
      const damaged = this.stored === 'damaged';
      const keptAside = this.store.write(damaged ? DAMAGED_KEY : BACKUP_KEY, this.seen);
      if (damaged && !keptAside) return false;
    }
    if (!this.store.write(SAVE_KEY, text) && !this.writeOverBackup(text)) return false;
    this.seen = text;
    this.stored = 'ours';
    return true;
  }

  /** With storage nearly full, progress is worth more than its backup. */
  private writeOverBackup(text: string): boolean {
    const backup = this.store.read(BACKUP_KEY);
    if (!backup || !this.store.write(BACKUP_KEY, '')) return false;
    if (this.store.write(SAVE_KEY, text)) return true;
    this.store.write(BACKUP_KEY, backup);
    return false;
  }

  /** Takes in what is stored now, which another tab may have changed. */
  catchUp(): void {
    const text = this.store.read(SAVE_KEY);
    if (text === undefined || text === this.seen) return;
    this.seen = text;
    const decoded = decodeSave(text);
    if (decoded.kind === 'newer') {
      this.stored = 'newer';
      this.isSaving.value = false;
      this.report('saveNewer');
    } else if (decoded.kind === 'damaged') {
      this.stored = 'damaged';
      const backup = this.readBackup();
      if (backup) this.takeIn(backup);
      this.report(backup ? 'saveRestored' : 'saveLost');
    } else if (decoded.damagedBattles) {
      this.stored = 'damaged';
      this.restoreBattles(decoded.save, decoded.damagedBattles);
    } else {
      this.stored = 'ours';
      this.takeIn(decoded.save);
    }
  }

  /** Adopts a stored save. Changes that could not be stored are merged in, for the next write. */
  private takeIn(save: Save): void {
    const { base } = this;
    const ours = this.current.peek();
    this.base = save;
    this.current.value = ours === base ? save : mergeSaves(base, ours, save);
  }

  private restoreBattles(save: Save, damaged: readonly unknown[]): void {
    const ids = damaged.filter((battle) => v.is(HasId, battle)).map(({ id }) => id);
    const copies = this.readBackup()?.battles.filter(({ id }) => ids.includes(id)) ?? [];
    this.takeIn({ ...save, battles: [...copies, ...save.battles] });
    this.report(copies.length === damaged.length ? 'battleRestored' : 'battleLost');
  }

  private readBackup(): Save | undefined {
    const backup = decodeSave(this.store.read(BACKUP_KEY) ?? '');
    return backup.kind === 'save' ? backup.save : undefined;
  }
}
