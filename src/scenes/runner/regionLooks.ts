import type { AtlasName } from '../../platform/art/generated';
import type { Region } from '../../systems/catalog/regions';

interface RegionLook {
  readonly atlas: AtlasName;
  /** Its scenery at a larger size, which only big screens fetch. */
  readonly fineAtlas: AtlasName;
  /** Multiplies everything. */
  readonly light: number;
  /** What the distance fades into. */
  readonly haze: number;
  readonly surf: number;
  readonly dust: number;
  /** What drifts through the air, and how many metres a second it rises. */
  readonly motes: {
    clip: 'fx/leaf' | 'fx/spark' | 'fx/glow';
    tint: number;
    size: number;
    rise: number;
  };
}

export const REGION_LOOKS: Readonly<Record<Region, RegionLook>> = {
  meadow: {
    atlas: 'runMeadow',
    fineAtlas: 'runMeadowFine',
    light: 0xffffff,
    haze: 0xd3f1f7,
    surf: 0xffffff,
    dust: 0xfff3da,
    motes: { clip: 'fx/leaf', tint: 0xffc6dc, size: 0.22, rise: -0.6 },
  },
  canyon: {
    atlas: 'runCanyon',
    fineAtlas: 'runCanyonFine',
    light: 0xfff0e0,
    haze: 0xf59a8c,
    surf: 0xffb43a,
    dust: 0xffd9ae,
    motes: { clip: 'fx/spark', tint: 0xffd24a, size: 0.34, rise: 1.4 },
  },
  frost: {
    atlas: 'runFrost',
    fineAtlas: 'runFrostFine',
    light: 0xf0f0ff,
    haze: 0xc9c4f5,
    surf: 0xe4f6ff,
    dust: 0xffffff,
    motes: { clip: 'fx/glow', tint: 0xffffff, size: 0.3, rise: -1.6 },
  },
};
