import { signal } from '@preact/signals';
import { DownloadFailure, downloadText } from '../../platform/download';
import type { Dropped } from '../../platform/fileDrop';
import { givenFiles } from '../../platform/givenFiles';
import { MAP_FOLDER } from '../../systems/maps/missions';
import { saveMapZip } from '../saveMapZip';
import { importMaps, type Import } from './importMaps';
import type { Shelf } from './Shelf';

const STARTER = 'starter.tmx';

export type DeskPage =
  | { kind: 'shelf' }
  | { kind: 'map'; id: string; isRemoving?: boolean }
  | { kind: 'faults'; result: Import };

export type DeskNews = 'reading' | 'starterSaved' | 'starterFailed' | Import;

/** One visit to the imported maps: which page is open, and what has just happened. */
export class MapDesk {
  readonly page = signal<DeskPage>({ kind: 'shelf' });
  readonly news = signal<DeskNews>();

  constructor(readonly shelf: Shelf) {
    shelf.catchUp();
  }

  turnTo(page: DeskPage): void {
    this.page.value = page;
    this.news.value = undefined;
  }

  async take(dropped: readonly Dropped[]): Promise<void> {
    if (dropped.length === 0) return;
    const page = this.page.peek();
    const earlier = page.kind === 'faults' ? page.result.bundle : undefined;
    this.news.value = 'reading';
    const result = await importMaps(this.shelf, await givenFiles(dropped), earlier);
    const [id, ...others] = result.added;
    if (result.faulty.length > 0) this.turnTo({ kind: 'faults', result });
    else this.turnTo(id && others.length === 0 ? { kind: 'map', id } : { kind: 'shelf' });
    this.news.value = result;
  }

  remove(id: string): void {
    this.shelf.remove(id);
    this.turnTo({ kind: 'shelf' });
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
}
