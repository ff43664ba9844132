import type { PackedClip, PackedClips, PackedFrame } from '../../platform/art/atlasFormat';
import { ATLASES, type AtlasName, type ClipName } from '../../platform/art/generated';
import type { BannerKind } from '../../systems/catalog/finery';
import { itemAt } from '../../systems/core/lists';
import { Clip, UV_SPAN, type Frame } from './Clip';
import type { Texture } from './DynamicAtlasPlugin';
import type { Place } from './PagePlaces';

/** Stands in for an overlay that has not come. */
const NOTHING: Frame = {
  texture: 0,
  u0: 0,
  v0: 0,
  u1: 0,
  v1: 0,
  width: 0,
  height: 0,
  pivotX: 0,
  pivotY: 0,
};

/** The baked art that is in memory now, by clip name. */
export class Art {
  readonly textures: Texture[] = [];
  private readonly clips = new Map<string, Clip>();
  private readonly families = new Map<string, Map<string, Clip>>();
  private readonly atlases = new Set<AtlasName>();

  /** Changes whenever a clip does, so that whatever keeps frames knows to look them up again. */
  revision = 0;
  /** The one that the player flies. */
  banner: BannerKind = 'none';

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

  /** Adds an atlas or brings it up to date. A clip with a page that has no place shows its stand-in. */
  set(atlas: AtlasName, packed: PackedClips, places: readonly (Place | undefined)[]): void {
    const viewsOf = (clip: PackedClip | undefined): Frame[][] | undefined =>
      clip?.views.every((view) => view.every(([page]) => places[page]))
        ? clip.views.map((view) => view.map((frame) => this.unpack(atlas, frame, places)))
        : undefined;
    for (const [name, clip] of Object.entries<PackedClip>(packed)) {
      const views =
        viewsOf(clip) ?? viewsOf(packed[clip.standIn ?? '']) ?? clip.views.map(() => [NOTHING]);
      const known = this.clips.get(name);
      if (known) known.replaceViews(views);
      else this.addClip(name, new Clip(views, clip.points));
    }
    this.atlases.add(atlas);
    this.revision++;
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

  private unpack(
    atlas: AtlasName,
    packed: PackedFrame,
    places: readonly (Place | undefined)[],
  ): Frame {
    const [pageIndex, x, y, width, height, pivotX, pivotY] = packed;
    const { pages, magnified = 1 } = ATLASES[atlas];
    const page = itemAt(pages, pageIndex);
    const place = places[pageIndex];
    if (!place) return NOTHING;
    const { texture } = place;
    if (!this.textures.includes(texture)) this.textures.push(texture);
    const u = (across: number): number =>
      Math.round(((place.x + (across * place.width) / page.width) * UV_SPAN) / texture.width);
    const v = (down: number): number =>
      Math.round(((place.y + (down * place.height) / page.height) * UV_SPAN) / texture.height);
    return {
      texture: this.textures.indexOf(texture),
      width: width * magnified,
      height: height * magnified,
      pivotX: pivotX * magnified,
      pivotY: pivotY * magnified,
      u0: u(x),
      v0: v(y),
      u1: u(x + width),
      v1: v(y + height),
    };
  }
}
