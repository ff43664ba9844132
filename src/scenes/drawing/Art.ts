import Phaser from 'phaser';
import type { PackedClip, PackedClips, PackedFrame } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName, type ClipName } from '../../platform/art/generated';
import { itemAt, sumOf } from '../../systems/core/lists';
import { Clip, type Frame } from './Clip';

interface LoadListener {
  onProgress?(fraction: number): void;
  onFailure?(file: string): void;
  onSuccess?(): void;
}

/** The baked art that is in memory now, by clip name. Files are cached under their own paths. */
export class Art {
  private readonly clips = new Map<string, Clip>();
  private readonly clipNamesOf = new Map<AtlasName, string[]>();

  clip(name: ClipName): Clip {
    const clip = this.clips.get(name);
    if (!clip) throw new Error(`The atlas that holds ${name} is not loaded.`);
    return clip;
  }

  /** For clips that only some kinds have, such as a building's lit windows. */
  optionalClip(name: string): Clip | undefined {
    return this.clips.get(name);
  }

  has(atlas: AtlasName): boolean {
    return this.clipNamesOf.has(atlas);
  }

  /** Fetches whichever of these atlases are not in yet. It may be called during play. */
  load(scene: Phaser.Scene, atlases: readonly AtlasName[], listener: LoadListener = {}): void {
    const { load, textures, cache } = scene;
    const wanted = [...new Set(atlases)].filter((name) => !this.has(name));
    const isIn = (file: string): boolean => textures.exists(file) || cache.json.exists(file);
    const filesOf = (name: AtlasName): string[] => [ATLASES[name].clips, ...ATLASES[name].pages];

    const reportProgress = (): void => {
      const bytesIn = sumOf(wanted, (name) => {
        const files = filesOf(name);
        return (ATLASES[name].bytes * files.filter(isIn).length) / files.length;
      });
      listener.onProgress?.(bytesIn / sumOf(wanted, (name) => ATLASES[name].bytes));
    };
    const finish = (): void => {
      load.off(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
      for (const name of wanted) if (filesOf(name).every(isIn)) this.unpack(scene, name);
      const missing = wanted.flatMap(filesOf).find((file) => !isIn(file));
      if (missing) listener.onFailure?.(missing);
      else listener.onSuccess?.();
    };

    if (wanted.flatMap(filesOf).every(isIn)) {
      finish();
      return;
    }
    for (const name of wanted) {
      const { clips, pages } = ATLASES[name];
      if (!isIn(clips)) load.json(clips, clips);
      for (const page of pages) if (!isIn(page)) load.image(page, page);
    }
    load.on(Phaser.Loader.Events.FILE_COMPLETE, reportProgress);
    load.once(Phaser.Loader.Events.COMPLETE, finish);
    load.start();
  }

  /** Frees the texture memory of every other atlas. */
  keepOnly(scene: Phaser.Scene, atlases: readonly AtlasName[]): void {
    for (const [name, clipNames] of this.clipNamesOf) {
      if (atlases.includes(name)) continue;
      for (const clipName of clipNames) this.clips.delete(clipName);
      for (const page of ATLASES[name].pages) scene.textures.remove(page);
      scene.cache.json.remove(ATLASES[name].clips);
      this.clipNamesOf.delete(name);
    }
  }

  private unpack(scene: Phaser.Scene, name: AtlasName): void {
    const packed = scene.cache.json.get(ATLASES[name].clips) as PackedClips;
    const pages = ATLASES[name].pages.map((page) => itemAt(scene.textures.get(page).source, 0));
    for (const [clipName, clip] of Object.entries<PackedClip>(packed)) {
      const views = clip.views.map((frames) =>
        frames.map((frame) => unpackFrame(frame, pages, ATLASES[name].magnified)),
      );
      this.clips.set(clipName, new Clip(views, clip.points));
    }
    this.clipNamesOf.set(name, Object.keys(packed));
  }
}

function unpackFrame(
  packed: PackedFrame,
  pages: Phaser.Textures.TextureSource[],
  magnified = 1,
): Frame {
  const [pageIndex, x, y, width, height, pivotX, pivotY] = packed;
  const page = itemAt(pages, pageIndex);
  return {
    page,
    width: width * magnified,
    height: height * magnified,
    pivotX: pivotX * magnified,
    pivotY: pivotY * magnified,
    // Textures are stored bottom-up.
    u0: x / page.width,
    v0: 1 - y / page.height,
    u1: (x + width) / page.width,
    v1: 1 - (y + height) / page.height,
  };
}
