import Phaser from 'phaser';
import type { PackedClip, PackedClips, PackedFrame } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName, type ClipName } from '../../platform/art/generated';
import { itemAt, sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import { Clip, type Frame } from './Clip';
import { decodePage, Mosaic, type Page, type Texture } from './Mosaic';

interface LoadListener {
  onProgress?(fraction: number): void;
  onFailure?(file: string): void;
  onSuccess?(): void;
}

/** Where a page lies. */
type Place = Point & { readonly texture: Texture; readonly index: number };

const filesOf = (name: AtlasName): string[] => [ATLASES[name].clips, ...ATLASES[name].pages];

/** The baked art that is in memory now, by clip name. Files are cached under their own paths. */
export class Art {
  private readonly clips = new Map<string, Clip>();
  private readonly families = new Map<string, Map<string, Clip>>();
  private readonly atlases = new Set<AtlasName>();
  private decoding = new Set<AtlasName>();
  private readonly mosaics: Mosaic[] = [];

  get atlasCount(): number {
    return this.atlases.size;
  }

  get textures(): Texture[] {
    return this.mosaics.map(({ texture }) => texture);
  }

  clip(name: ClipName): Clip {
    const clip = this.clips.get(name);
    if (!clip) throw new Error(`The atlas that holds ${name} is not loaded.`);
    return clip;
  }

  /** As `clip` of `family/member`, for crowds: putting the name together is most of a look-up. */
  clipOf<Family extends string, Member extends string>(
    family: Family,
    member: `${Family}/${Member}` extends ClipName ? Member : never,
  ): Clip {
    return this.families.get(family)?.get(member) ?? this.clip(`${family}/${member}` as ClipName);
  }

  /** For clips that only some kinds have, such as a building's lit windows. */
  optionalClip(name: string): Clip | undefined {
    return this.clips.get(name);
  }

  has(atlas: AtlasName): boolean {
    return this.atlases.has(atlas);
  }

  /** Fetches whichever of these atlases are not in yet. It may be called during play. */
  load(scene: Phaser.Scene, atlases: readonly AtlasName[], listener: LoadListener = {}): void {
    const { load, cache } = scene;
    const wanted = [...new Set(atlases)].filter(
      (name) => !this.has(name) && !this.decoding.has(name),
    );
    const isIn = (file: string): boolean => cache.binary.exists(file) || cache.json.exists(file);

    const reportProgress = (): void => {
      const bytesIn = sumOf(wanted, (name) => {
        const files = filesOf(name);
        return (ATLASES[name].bytes * files.filter(isIn).length) / files.length;
      });
      listener.onProgress?.(bytesIn / sumOf(wanted, (name) => ATLASES[name].bytes));
    };
    const finish = (): void => {
      load.off(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
      const missing = wanted.flatMap(filesOf).find((file) => !isIn(file));
      if (missing) listener.onFailure?.(missing);
      else if (wanted.length === 0) listener.onSuccess?.();
      else void this.decode(scene, wanted, listener);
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
    if (kept.size === this.atlases.size && atlases.every((name) => this.has(name))) return;
    const keptFiles = new Set(atlases.flatMap(filesOf));
    for (const files of [cache.binary, cache.json])
      for (const file of files.getKeys()) if (!keptFiles.has(file)) files.remove(file);
    for (const mosaic of this.mosaics.splice(0)) mosaic.destroy();
    this.atlases.clear();
    this.clips.clear();
    this.families.clear();
  }

  /** Whatever is still being decoded is dropped, and its listener never hears. */
  abandonLoads(): void {
    this.decoding = new Set();
  }

  async repaint(): Promise<void> {
    await Promise.all(this.mosaics.map((mosaic) => mosaic.repaint()));
  }

  private async decode(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    listener: LoadListener,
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
      this.unpack(scene, names, pages);
      listener.onSuccess?.();
      return;
    }
    for (const { pixels } of pages.values()) pixels.close();
    if (decoding !== this.decoding || !spoilt) return;
    binary.remove(spoilt);
    listener.onFailure?.(spoilt);
  }

  private add(name: string, clip: Clip): void {
    const slash = name.lastIndexOf('/');
    const [family, member] = [name.slice(0, slash), name.slice(slash + 1)];
    const members = this.families.get(family) ?? new Map<string, Clip>();
    this.families.set(family, members.set(member, clip));
    this.clips.set(name, clip);
  }

  private unpack(
    scene: Phaser.Scene,
    names: readonly AtlasName[],
    decoded: Map<string, Page>,
  ): void {
    const pagesOf = (name: AtlasName): Page[] =>
      ATLASES[name].pages.flatMap((file) => decoded.get(file) ?? []);
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const places = new Map<Page, Place>();
    for (const mosaic of Mosaic.of(renderer, names.flatMap(pagesOf))) {
      const index = this.mosaics.push(mosaic) - 1;
      for (const { page, x, y } of mosaic.layout.places)
        places.set(page, { texture: mosaic.texture, index, x, y });
    }
    for (const name of names) {
      const { clips, magnified } = ATLASES[name];
      const pages = pagesOf(name).flatMap((page) => places.get(page) ?? []);
      const packed = scene.cache.json.get(clips) as PackedClips;
      for (const [clipName, { views, points }] of Object.entries<PackedClip>(packed)) {
        const frames = views.map((view) => view.map((each) => unpackFrame(each, pages, magnified)));
        this.add(clipName, new Clip(frames, points));
      }
      this.atlases.add(name);
    }
  }
}

function unpackFrame(packed: PackedFrame, pages: readonly Place[], magnified = 1): Frame {
  const [pageIndex, x, y, width, height, pivotX, pivotY] = packed;
  const { texture, index, x: left, y: top } = itemAt(pages, pageIndex);
  return {
    texture: index,
    width: width * magnified,
    height: height * magnified,
    pivotX: pivotX * magnified,
    pivotY: pivotY * magnified,
    u0: (left + x) / texture.width,
    v0: (top + y) / texture.height,
    u1: (left + x + width) / texture.width,
    v1: (top + y + height) / texture.height,
  };
}
