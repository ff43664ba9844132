import { createHash } from 'node:crypto';
// The package's main file is not the module that it claims to be, so Node needs this one by name.
import { MaxRectsPacker, PACKING_LOGIC, Rectangle } from 'maxrects-packer/dist/maxrects-packer.mjs';
import type { PackedClip, PackedClips, PackedFrame } from '../../../src/platform/art/atlasFormat';
import { leastBy, sumOf } from '../../../src/systems/core/lists';
import { clamp } from '../../../src/systems/core/numbers';
import { times } from '../kit/part';
import {
  blankRaster,
  blit,
  CHANNELS,
  type Raster,
  type RenderedClip,
  type Sprite,
} from '../studio/sprite';

export const LARGEST_PAGE = 2048;
/** Pages are all this wide, unless a frame is wider, so that the game stacks them with no waste. */
const USUAL_WIDTH = 1024;
/** Nor are they taller than this, unless a frame is: a page is decoded whole, beside the textures. */
const USUAL_HEIGHT = 1024;
const HEIGHT_STEP = 16;
/** One more file is as bad as this many wasted rows. */
const PAGE_COST = 48;
/** Pixels kept on every side of a frame. A swatch has more, to take the ripples of compression. */
const PADDING = { sprite: 1, swatch: 4 };

export interface PackedAtlas {
  readonly pages: readonly (Raster & { readonly isLate: boolean })[];
  readonly clips: PackedClips;
}

/** A distinct picture, and its place on a page, padding included. */
class Slot extends Rectangle {
  constructor(
    readonly key: string,
    readonly sprite: Sprite,
  ) {
    super(sprite.width + 2 * paddingOf(sprite), sprite.height + 2 * paddingOf(sprite));
  }
}

function paddingOf(sprite: Sprite): number {
  return sprite.isSwatch ? PADDING.swatch : PADDING.sprite;
}

function keyOf(sprite: Sprite): string {
  const pixels = createHash('sha256').update(sprite.data).digest('hex');
  return `${sprite.width} ${paddingOf(sprite)} ${pixels}`;
}

function heightOf(slots: readonly Slot[]): number {
  return Math.max(...slots.map((slot) => slot.y + slot.height));
}

function widthOf(slots: readonly Slot[]): number {
  return Math.max(USUAL_WIDTH, ...slots.map((slot) => slot.x + slot.width));
}

/** Tries several page heights and ways of filling them, and keeps the layout that is shortest. */
function layOut(sprites: ReadonlyMap<string, Sprite>): Slot[][] {
  if (sprites.size === 0) return [];
  const createSlots = (): Slot[] =>
    [...sprites]
      .map(([key, sprite]) => new Slot(key, sprite))
      .sort((a, b) => b.height - a.height || b.width - a.width);
  const [width, leastHeight] = [widthOf(createSlots()), heightOf(createSlots())];
  const mostHeight = Math.max(USUAL_HEIGHT, leastHeight + HEIGHT_STEP);
  const layouts = times(LARGEST_PAGE / HEIGHT_STEP, (step) => (step + 1) * HEIGHT_STEP)
    .filter((height) => height >= leastHeight && height <= mostHeight && width <= LARGEST_PAGE)
    .flatMap((height) =>
      [PACKING_LOGIC.MAX_AREA, PACKING_LOGIC.MAX_EDGE].map((logic) => {
        const packer = new MaxRectsPacker<Slot>(width, height, 0, { smart: false, logic });
        for (const slot of createSlots()) packer.add(slot);
        return packer.bins.map((bin) => bin.rects);
      }),
    );
  const best = leastBy(layouts, (pages) => sumOf(pages, (page) => PAGE_COST + heightOf(page)));
  if (best) return best;
  throw new Error(`A frame ${Math.max(width, leastHeight)} px long does not fit on a page.`);
}

/** Repeats the edge pixels outward, so that filtering at a quad's edge finds the same colour. */
function extrude(raster: Raster, reach: number): Raster {
  const grown = blankRaster(raster.width + 2 * reach, raster.height + 2 * reach);
  for (let y = 0; y < grown.height; y++) {
    const sourceRow = clamp(y - reach, 0, raster.height - 1) * raster.width;
    for (let x = 0; x < grown.width; x++) {
      const start = (sourceRow + clamp(x - reach, 0, raster.width - 1)) * CHANNELS;
      grown.data.set(
        raster.data.subarray(start, start + CHANNELS),
        (y * grown.width + x) * CHANNELS,
      );
    }
  }
  return grown;
}

function drawPage(slots: readonly Slot[]): Raster {
  const page = blankRaster(widthOf(slots), heightOf(slots));
  for (const { sprite, x, y } of slots) {
    const padding = paddingOf(sprite);
    if (sprite.isSwatch) blit(extrude(sprite, padding), page, x, y);
    else blit(sprite, page, x + padding, y + padding);
  }
  return page;
}

/**
 * Lays every frame on pages, with the clips that have stand-ins on pages of their own. Frames with
 * the same pixels share one place.
 */
export function packAtlas(
  rendered: ReadonlyMap<string, RenderedClip>,
  standIns: Readonly<Record<string, string | null>> = {},
): PackedAtlas {
  const spritesOf = (isLate: boolean): Map<string, Sprite> =>
    new Map(
      [...rendered]
        .filter(([name]) => name in standIns === isLate)
        .flatMap(([, clip]) => clip.views.flat())
        .map((sprite) => [keyOf(sprite), sprite]),
    );
  const [earlySprites, lateSprites] = [spritesOf(false), spritesOf(true)];
  for (const key of earlySprites.keys()) lateSprites.delete(key);
  const early = layOut(earlySprites);
  const layout = [...early, ...layOut(lateSprites)];

  const packFrame = (sprite: Sprite): PackedFrame => {
    const key = keyOf(sprite);
    const { width, height, pivotX, pivotY } = sprite;
    const padding = paddingOf(sprite);
    for (const [page, slots] of layout.entries()) {
      const slot = slots.find((candidate) => candidate.key === key);
      if (slot) return [page, slot.x + padding, slot.y + padding, width, height, pivotX, pivotY];
    }
    throw new Error('A frame was left off the pages.');
  };
  const packClip = (name: string, { views, points }: RenderedClip): PackedClip => ({
    views: views.map((frames) => frames.map(packFrame)),
    ...(Object.keys(points).length > 0 && { points }),
    ...(name in standIns && { standIn: standIns[name] }),
  });

  return {
    pages: layout.map((slots, page) => ({ ...drawPage(slots), isLate: page >= early.length })),
    clips: Object.fromEntries([...rendered].map(([name, clip]) => [name, packClip(name, clip)])),
  };
}
