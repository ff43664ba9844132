import type { PackedClip, PackedClips, PackedFrame } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName, type ClipName } from '../../platform/art/generated';
import { itemAt } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import { Clip, UV_SPAN, type Frame } from './Clip';
import type { Texture } from './Mosaic';

/** Where a page lies. */
export type Place = Point & { readonly texture: Texture };

/** The baked art that is in memory now, by clip name. */
export class Art {
  readonly textures: Texture[] = [];
  private readonly clips = new Map<string, Clip>();
  private readonly families = new Map<string, Map<string, Clip>>();
  private readonly atlases = new Set<AtlasName>();

  get atlasCount(): number {
    return this.atlases.size;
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

  add(atlas: AtlasName, packed: PackedClips, pages: readonly Place[]): void {
    const { magnified } = ATLASES[atlas];
    for (const { texture } of pages)
      if (!this.textures.includes(texture)) this.textures.push(texture);
    for (const [name, { views, points }] of Object.entries<PackedClip>(packed)) {
      const frames = views.map((view) => view.map((each) => this.unpack(each, pages, magnified)));
      this.addClip(name, new Clip(frames, points));
    }
    this.atlases.add(atlas);
  }

  clear(): void {
    this.textures.length = 0;
    this.atlases.clear();
    this.clips.clear();
    this.families.clear();
  }

  private addClip(name: string, clip: Clip): void {
    const slash = name.lastIndexOf('/');
    const [family, member] = [name.slice(0, slash), name.slice(slash + 1)];
    const members = this.families.get(family) ?? new Map<string, Clip>();
    this.families.set(family, members.set(member, clip));
    this.clips.set(name, clip);
  }

  private unpack(packed: PackedFrame, pages: readonly Place[], magnified = 1): Frame {
    const [pageIndex, x, y, width, height, pivotX, pivotY] = packed;
    const { texture, x: left, y: top } = itemAt(pages, pageIndex);
    return {
      texture: this.textures.indexOf(texture),
      width: width * magnified,
      height: height * magnified,
      pivotX: pivotX * magnified,
      pivotY: pivotY * magnified,
      u0: Math.round(((left + x) * UV_SPAN) / texture.width),
      v0: Math.round(((top + y) * UV_SPAN) / texture.height),
      u1: Math.round(((left + x + width) * UV_SPAN) / texture.width),
      v1: Math.round(((top + y + height) * UV_SPAN) / texture.height),
    };
  }
}
