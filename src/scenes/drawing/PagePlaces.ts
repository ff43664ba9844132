import type { PageFile } from '../../platform/art/atlasFormat';
import type { AtlasName } from '../../platform/art/generated';
import { itemAt } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import {
  layOutPlan,
  pagesOf,
  PHONE_TEXTURE_BYTES,
  withSmallerUnits,
  type ArtPlan,
  type PlanLayout,
  type Scale,
  type SizedPage,
  type TextureLimits,
} from './artPlan';
import { bytesOf, layOutColumns, placeShift, type Size, type PageSpot } from './columnLayout';
import type { DynamicAtlasPlugin, Texture } from './DynamicAtlasPlugin';

/** Where a page lies, and its size there. */
export interface Place extends Point, Size {
  readonly texture: Texture;
}

type Allocator = Pick<DynamicAtlasPlugin, 'longestSide' | 'allocate' | 'free'>;

/** No page is larger. */
const LEAST_SIDE = 2048;

/** What to ask of a device, in turn: smaller textures, and then smaller art. */
function attempts(longestSide: number, bytes: number): TextureLimits[] {
  const limits: TextureLimits[] = [];
  for (let side = longestSide; side > LEAST_SIDE; side /= 2)
    limits.push({ longestSide: side, bytes });
  for (const most of new Set([bytes, Math.min(bytes, PHONE_TEXTURE_BYTES), 0]))
    limits.push({ longestSide: LEAST_SIDE, bytes: most });
  return limits;
}

/** All of them, or none. */
function allocateAll(allocator: Allocator, sizes: readonly Size[]): Texture[] | undefined {
  const textures: Texture[] = [];
  for (const size of sizes) {
    const texture = allocator.allocate(size);
    if (!texture) {
      for (const each of textures) allocator.free(each);
      return undefined;
    }
    textures.push(texture);
  }
  return textures;
}

function placesOn(
  textures: readonly Texture[],
  spots: ReadonlyMap<SizedPage, PageSpot>,
): Map<PageFile, Place> {
  return new Map(
    [...spots].map(([{ source, width, height }, { texture, x, y }]) => [
      source,
      { texture: itemAt(textures, texture), x, y, width, height },
    ]),
  );
}

/** The textures for one plan, and which page belongs where on them. */
export class PagePlaces {
  private readonly fixed: Map<PageFile, Place>;
  private shift = new Map<PageFile, Place>();

  /** Throws if the device has no room for even the smallest layout. */
  static allocate(allocator: Allocator, plan: ArtPlan, bytes: number): PagePlaces {
    for (const limits of attempts(allocator.longestSide, bytes)) {
      const layout = layOutPlan(plan, limits);
      const textures = allocateAll(allocator, layout.textures);
      if (textures) return new PagePlaces(allocator, layout, textures, limits);
    }
    throw new Error('There is not enough graphics memory for the art.');
  }

  private constructor(
    private readonly allocator: Allocator,
    private readonly layout: PlanLayout,
    private readonly textures: Texture[],
    private readonly limits: TextureLimits,
  ) {
    this.fixed = placesOn(textures, layout.spots);
  }

  /** The same object for as long as the page stays there. */
  placeOf(page: PageFile): Place | undefined {
    return this.fixed.get(page) ?? this.shift.get(page);
  }

  /**
   * Finds a place for every page of these atlases, which may take the last shift's. What the plan
   * did not foresee gets a texture of its own, or no place if the device has no room.
   */
  makeRoom(atlases: readonly AtlasName[]): void {
    const loose = this.loosePages(atlases, this.layout.scale);
    if (loose.every(({ source }) => this.shift.has(source))) return;
    // Only a late page can be turned out, since only its clips have stand-ins.
    if (loose.some(({ source }) => source.isLate && !this.shift.has(source)))
      this.shift = placesOn(this.textures, this.shiftSpots(atlases));

    const unforeseen = loose.filter(({ source }) => !this.shift.has(source));
    const { textures: sizes, spots } = layOutColumns(unforeseen, [], this.limits.longestSide);
    const textures = allocateAll(this.allocator, sizes);
    if (!textures) return;
    this.textures.push(...textures);
    for (const [page, place] of placesOn(textures, spots)) this.fixed.set(page, place);
  }

  free(): void {
    for (const texture of this.textures.splice(0)) this.allocator.free(texture);
    this.fixed.clear();
    this.shift.clear();
  }

  private loosePages(atlases: readonly AtlasName[], scale: Scale): SizedPage[] {
    return pagesOf(atlases, scale).filter(({ source }) => !this.fixed.has(source));
  }

  /** Survivors can swell a night past the room kept for it. Its units shrink before the budget is broken. */
  private shiftSpots(atlases: readonly AtlasName[]): Map<SizedPage, PageSpot> {
    const spare = this.limits.bytes - bytesOf(this.textures);
    let spots = new Map<SizedPage, PageSpot>();
    for (const scale of withSmallerUnits(this.layout.scale)) {
      const late = this.loosePages(atlases, scale).filter(({ source }) => source.isLate);
      spots = placeShift(this.layout, late);
      const left = late.filter((page) => !spots.has(page));
      if (left.length === 0 || bytesOf(left) <= spare) break;
    }
    return spots;
  }
}
