import { batch, signal } from '@preact/signals';
import { DownloadFailure, downloadText } from '../../platform/download';
import type { Dropped } from '../../platform/fileDrop';
import { givenFiles } from '../../platform/givenFiles';
import { MAP_FOLDER } from '../../systems/maps/missions';
import { openSavesAmong, type OpenedSave } from '../progress/saveTransfer';
import { saveMapZip } from '../saveMapZip';
import { addBesideOthers, importMaps, replaceEarlier, type Edit, type Import } from './importMaps';
import type { MapLibrary } from './MapLibrary';

const STARTER = 'starter.tmx';

export type ImportPage =
  | { kind: 'list' }
  | { kind: 'map'; id: string; isRemoving?: boolean }
  | { kind: 'faults'; result: Import };

/** An import, with the ids of the maps that the player has since chosen to replace. */
export type ImportOutcome = Import & { readonly replaced: readonly string[] };

export type ImportStatus = 'reading' | 'starterSaved' | 'starterFailed' | ImportOutcome;

function pageAfter(result: ImportOutcome): ImportPage {
  if (result.faulty.length > 0) return { kind: 'faults', result };
  const [id, ...others] = [...result.added, ...result.unchanged, ...result.replaced];
  return id && others.length === 0 ? { kind: 'map', id } : { kind: 'list' };
}

/** One visit to the imported maps: which page is open, and what has just happened. */
export class MapImportFlow {
  /** None until maps are asked for or given, as a drop may hold only a save. */
  readonly page = signal<ImportPage>();
  readonly news = signal<ImportStatus>();
  /** Saves that came in place of maps, each to be offered for import. */
  readonly saves = signal<readonly OpenedSave[]>([]);

  constructor(readonly library: MapLibrary) {
    library.catchUp();
  }

  /** The map that the player must now be asked about. */
  get edit(): Edit | undefined {
    const news = this.news.value;
    return typeof news === 'object' ? news.edits[0] : undefined;
  }

  turnTo(page: ImportPage, news?: ImportStatus): void {
    batch(() => {
      this.page.value = page;
      this.news.value = news;
    });
  }

  async take(dropped: readonly Dropped[]): Promise<void> {
    const saves = await openSavesAmong(dropped);
    const others = dropped.filter((item) => !saves.some(({ file }) => file === item));
    if (saves.length > 0) this.saves.value = saves;
    if (others.length === 0) return;
    const page = this.page.peek() ?? { kind: 'list' };
    this.turnTo(page, 'reading');
    const earlier = page.kind === 'faults' ? page.result.bundle : undefined;
    const result = await importMaps(this.library, await givenFiles(others), earlier);
    this.show({ ...result, replaced: [] });
  }

  answerEdit(answer: 'replace' | 'keepBoth'): void {
    const news = this.news.peek();
    if (typeof news !== 'object') return;
    const [edit, ...edits] = news.edits;
    if (!edit) return;
    const outcome =
      answer === 'replace'
        ? { replaced: [...news.replaced, replaceEarlier(this.library, edit)] }
        : { added: [...news.added, addBesideOthers(this.library, edit.incoming)] };
    this.show({ ...news, ...outcome, edits });
  }

  closeSave(): void {
    this.saves.value = this.saves.peek().slice(1);
  }

  remove(id: string): void {
    this.library.remove(id);
    this.turnTo({ kind: 'list' });
  }

  async saveStarter(): Promise<void> {
    try {
      await saveMapZip('duskward-starter.zip', STARTER, await downloadText(MAP_FOLDER + STARTER));
      this.news.value = 'starterSaved';
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error;
      this.news.value = 'starterFailed';
    }
  }

  private show(result: ImportOutcome): void {
    this.turnTo(pageAfter(result), result);
  }
}
