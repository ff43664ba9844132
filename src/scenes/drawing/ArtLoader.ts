import Phaser from 'phaser';
import type { PackedClips } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName } from '../../platform/art/generated';
import { sumOf } from '../../systems/core/lists';
import { Art, type Place } from './Art';
import { decodePage, Mosaic, type Page } from './Mosaic';

interface LoadOptions {
  /** Pixels of width to leave free on the texture, for atlases that will be fetched during play. */
  readonly room?: number;
  onProgress?(fraction: number): void;
  onFailure?(file: string): void;
  onSuccess?(): void;
}

const filesOf = (name: AtlasName): string[] => [ATLASES[name].clips, ...ATLASES[name].pages];

/** Fetches atlases, puts them on textures, and frees them. Files are cached under their own paths. */
export class ArtLoader {
  readonly art = new Art();
  private decoding = new Set<AtlasName>();
  private readonly mosaics: Mosaic[] = [];

  /** Fetches whichever of these atlases are not in yet. It may be called during play. */
  load(scene: Phaser.Scene, atlases: readonly AtlasName[], options: LoadOptions = {}): void {
    const { load, cache } = scene;
    const wanted = [...new Set(atlases)].filter(
      (name) => !this.art.has(name) && !this.decoding.has(name),
    );
    const isIn = (file: string): boolean => cache.binary.exists(file) || cache.json.exists(file);

    const reportProgress = (): void => {
      const bytesIn = sumOf(wanted, (name) => {
        const files = filesOf(name);
        return (ATLASES[name].bytes * files.filter(isIn).length) / files.length;
      });
      options.onProgress?.(bytesIn / sumOf(wanted, (name) => ATLASES[name].bytes));
    };
    const finish = (): void => {
      load.off(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
      const missing = wanted.flatMap(filesOf).find((file) => !isIn(file));
      if (missing) options.onFailure?.(missing);
      else if (wanted.length === 0) options.onSuccess?.();
      else void this.decode(scene, wanted, options);
    };

    if (wanted.flatMap(filesOf).every(isIn)) {
      finish();
      return;
    }
    for (const name of wanted) {
      const { clips, pages } = ATLASES[name];
      if (!isIn(clips)) load.json(clips, clips);
      for (const page of pages) if (!isIn(page)) load.binary(page, page);
    }
    load.on(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
    load.once(Phaser.Loader.Events.COMPLETE, finish);
    load.start();
  }

  /** Frees every other atlas. Those that are kept are laid out afresh, together, by the next `load`. */
  keepOnly({ cache }: Phaser.Scene, atlases: readonly AtlasName[]): void {
    const kept = new Set(atlases);
    if (kept.size === this.art.atlasCount && atlases.every((name) => this.art.has(name))) return;
    const keptFiles = new Set(atlases.flatMap(filesOf));
    for (const files of [cache.binary, cache.json])
      for (const file of files.getKeys()) if (!keptFiles.has(file)) files.remove(file);
    for (const mosaic of this.mosaics.splice(0)) mosaic.destroy();
    this.art.clear();
  }

  /** Whatever is still being decoded is dropped, and its caller never hears. */
  abandonLoads(): void {
    this.decoding = new Set();
  }

  async repaint(): Promise<void> {
    await Promise.all(this.mosaics.map((mosaic) => mosaic.repaint()));
  }

  private async decode(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    options: LoadOptions,
  ): Promise<void> {
    const { decoding } = this;
    const { binary } = scene.cache;
    const files = names.flatMap((name) => ATLASES[name].pages);
    const pages = new Map<string, Page>();
    for (const name of names) decoding.add(name);
    await Promise.allSettled(
      files.map(async (file) => pages.set(file, await decodePage(binary.get(file) as ArrayBuffer))),
    );
    for (const name of names) decoding.delete(name);

    const spoilt = files.find((file) => !pages.has(file));
    if (decoding === this.decoding && !spoilt) {
      this.unpack(scene, names, pages, options.room ?? 0);
      options.onSuccess?.();
      return;
    }
    for (const { pixels } of pages.values()) pixels.close();
    if (decoding !== this.decoding || !spoilt) return;
    binary.remove(spoilt);
    options.onFailure?.(spoilt);
  }

  private unpack(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    decoded: Map<string, Page>,
    room: number,
  ): void {
    const { mosaics } = this;
    const pagesOf = (name: AtlasName): Page[] =>
      ATLASES[name].pages.flatMap((file) => decoded.get(file) ?? []);
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const left = names
      .flatMap(pagesOf)
      .filter((page) => !mosaics.some((mosaic) => mosaic.take(page)));
    mosaics.push(...Mosaic.of(renderer, left, room));
    const places = new Map<Page, Place>();
    for (const { texture, layout } of mosaics)
      for (const { page, x, y } of layout.places) places.set(page, { texture, x, y });
    for (const name of names) {
      const pages = pagesOf(name).flatMap((page) => places.get(page) ?? []);
      this.art.add(name, scene.cache.json.get(ATLASES[name].clips) as PackedClips, pages);
    }
  }
}
