import Phaser from 'phaser';
import type { PackedClip, PackedClips, PackedFrame } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName, type ClipName } from '../../platform/art/generated';
import { itemAt, sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import { Clip, type Frame } from './Clip';
import { Mosaic, type Texture } from './Mosaic';

interface LoadListener {
  onProgress?(fraction: number): void;
  onFailure?(file: string): void;
  onSuccess?(): void;
}

/** Where a page lies. */
type Place = Point & { readonly texture: Texture; readonly index: number };

const filesOf = (name: AtlasName): string[] => [ATLASES[name].clips, ...ATLASES[name].pages];

/** An image that is kept as it is, and not made a texture of its own. */
class PageFile extends Phaser.Loader.FileTypes.ImageFile {
  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    path: string,
    private readonly pages: Map<string, HTMLImageElement>,
  ) {
    super(loader, path, path);
  }

  override addToCache(): void {
    this.pages.set(this.key, this.data as HTMLImageElement);
  }
}

/** The baked art that is in memory now, by clip name. Files are cached under their own paths. */
export class Art {
  private readonly clips = new Map<string, Clip>();
  private readonly families = new Map<string, Map<string, Clip>>();
  private readonly atlases = new Set<AtlasName>();
  private readonly pages = new Map<string, HTMLImageElement>();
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
    const wanted = [...new Set(atlases)].filter((name) => !this.has(name));
    const isIn = (file: string): boolean => this.pages.has(file) || cache.json.exists(file);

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
      if (missing) {
        listener.onFailure?.(missing);
        return;
      }
      this.unpack(scene, wanted);
      listener.onSuccess?.();
    };

    if (wanted.flatMap(filesOf).every(isIn)) {
      finish();
      return;
    }
    for (const name of wanted) {
      const { clips, pages } = ATLASES[name];
      if (!isIn(clips)) load.json(clips, clips);
      for (const page of pages) if (!isIn(page)) load.addFile(new PageFile(load, page, this.pages));
    }
    load.on(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
    load.once(Phaser.Loader.Events.COMPLETE, finish);
    load.start();
  }

  /** Frees every other atlas. Those that are kept are laid out afresh, together, by the next `load`. */
  keepOnly(scene: Phaser.Scene, atlases: readonly AtlasName[]): void {
    const kept = new Set(atlases);
    if (kept.size === this.atlases.size && atlases.every((name) => this.has(name))) return;
    const keptFiles = new Set(atlases.flatMap(filesOf));
    for (const file of [...this.pages.keys(), ...scene.cache.json.getKeys()]) {
      if (!keptFiles.has(file) && !this.pages.delete(file)) scene.cache.json.remove(file);
    }
    for (const mosaic of this.mosaics.splice(0)) mosaic.destroy();
    this.atlases.clear();
    this.clips.clear();
    this.families.clear();
  }

  repaint(): void {
    for (const mosaic of this.mosaics) mosaic.upload();
  }

  private add(name: string, clip: Clip): void {
    const slash = name.lastIndexOf('/');
    const [family, member] = [name.slice(0, slash), name.slice(slash + 1)];
    const members = this.families.get(family) ?? new Map<string, Clip>();
    this.families.set(family, members.set(member, clip));
    this.clips.set(name, clip);
  }

  private unpack(scene: Phaser.Scene, names: readonly AtlasName[]): void {
    const pagesOf = (name: AtlasName): HTMLImageElement[] =>
      ATLASES[name].pages.flatMap((file) => this.pages.get(file) ?? []);
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const places = new Map<HTMLImageElement, Place>();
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
