import type Phaser from 'phaser';
import type { PackedClips } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName } from '../../platform/art/generated';
import { downloadBytes } from '../../platform/download';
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

/** Fetches atlases, puts them on textures, and frees them. */
export class ArtLoader {
  readonly art = new Art();
  /** Files as they were downloaded, by their paths. */
  private readonly files = new Map<string, Uint8Array<ArrayBuffer>>();
  private readonly mosaics: Mosaic[] = [];
  private loading = new Set<AtlasName>();
  private abandoned = new AbortController();

  /** Fetches whichever of these atlases are not in or on their way. It may be called during play. */
  load(scene: Phaser.Scene, atlases: readonly AtlasName[], options: LoadOptions = {}): void {
    const wanted = [...new Set(atlases)].filter(
      (name) => !this.art.has(name) && !this.loading.has(name),
    );
    if (wanted.length === 0) options.onSuccess?.();
    else void this.fetchAndUnpack(scene, wanted, options);
  }

  /** Frees every other atlas. Those that are kept are laid out afresh, together, by the next `load`. */
  keepOnly(atlases: readonly AtlasName[]): void {
    const kept = new Set(atlases);
    if (kept.size === this.art.atlasCount && atlases.every((name) => this.art.has(name))) return;
    const keptFiles = new Set(atlases.flatMap(filesOf));
    for (const file of this.files.keys()) if (!keptFiles.has(file)) this.files.delete(file);
    for (const mosaic of this.mosaics.splice(0)) mosaic.destroy();
    this.art.clear();
  }

  /** Whatever is still on its way is dropped, and its caller never hears. */
  abandonLoads(): void {
    this.abandoned.abort();
    this.abandoned = new AbortController();
    this.loading = new Set();
  }

  async repaint(): Promise<void> {
    await Promise.all(this.mosaics.map((mosaic) => mosaic.repaint()));
  }

  private async fetchAndUnpack(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    options: LoadOptions,
  ): Promise<void> {
    const { loading } = this;
    const { signal } = this.abandoned;
    const files = names.flatMap(filesOf);
    const clips = new Map<string, PackedClips>();
    const pages = new Map<string, Page>();
    const bytesIn = new Map<string, number>();
    const total = sumOf(names, (name) => ATLASES[name].bytes);

    const take = async (file: string): Promise<void> => {
      const onProgress = (bytes: number): void => {
        bytesIn.set(file, bytes);
        if (!signal.aborted)
          options.onProgress?.(sumOf(files, (each) => bytesIn.get(each) ?? 0) / total);
      };
      const bytes = this.files.get(file) ?? (await downloadBytes(file, { signal, onProgress }));
      bytesIn.set(file, bytes.length);
      if (file.endsWith('.json'))
        clips.set(file, JSON.parse(new TextDecoder().decode(bytes)) as PackedClips);
      else pages.set(file, await decodePage(bytes.buffer));
      // Only now is it known not to be a network's sign-in page.
      this.files.set(file, bytes);
    };
    for (const name of names) loading.add(name);
    const results = await Promise.allSettled(files.map(take));
    for (const name of names) loading.delete(name);

    const missing = files.find((_, index) => results[index]?.status === 'rejected');
    if (!signal.aborted && !missing) {
      this.unpack(scene, names, { clips, pages }, options.room ?? 0);
      options.onSuccess?.();
      return;
    }
    for (const { pixels } of pages.values()) pixels.close();
    if (!signal.aborted && missing) options.onFailure?.(missing);
  }

  private unpack(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    decoded: { clips: Map<string, PackedClips>; pages: Map<string, Page> },
    room: number,
  ): void {
    const { mosaics } = this;
    const pagesOf = (name: AtlasName): Page[] =>
      ATLASES[name].pages.flatMap((file) => decoded.pages.get(file) ?? []);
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
      const clips = decoded.clips.get(ATLASES[name].clips);
      if (clips) this.art.add(name, clips, pages);
    }
  }
}
