import type { Region } from '../../systems/catalog/regions';

/** How one region's islands are drawn. */
export interface IslandLook {
  /** The atlases with its ground and with what grows there. Every mission loads the meadow's. */
  readonly soil: 'terrain' | 'canyon' | 'frost';
  readonly growth: 'nature' | 'canyon' | 'frost';
  /** Its cover by level: cool and deep by the sea, and warm and pale on the heights. */
  readonly coverTints: readonly number[];
  /** The lines along a drop: in the sun, and against what lies behind. */
  readonly rim: { readonly lit: number; readonly back: number };
  /** Where a hero can walk, if the usual pale blue would not show on this ground. */
  readonly reach?: number;
  readonly sea: { readonly deep: number; readonly shallows: number };
  /** The last light of the day. Orange would turn blue snow to mud. */
  readonly sunset: number;
  readonly beach: { readonly dry: number; readonly wet: number; readonly hasShells: boolean };
}

const WARM_BEACH = { dry: 0xfbe9ad, wet: 0xe2c689, hasShells: true };

export const ISLAND_LOOKS: Readonly<Record<Region, IslandLook>> = {
  meadow: {
    soil: 'terrain',
    growth: 'nature',
    coverTints: [0xa8d0c8, 0xb2d8d0, 0xcae4da, 0xe0f0e4, 0xf0f8f0, 0xffffff],
    rim: { lit: 0xf2ffb4, back: 0x35603a },
    sea: { deep: 0x2a8fd8, shallows: 0x62dfe0 },
    sunset: 0xffc9a0,
    beach: WARM_BEACH,
  },
  canyon: {
    soil: 'canyon',
    growth: 'canyon',
    coverTints: [0xdcc0c0, 0xe4ccc8, 0xeedcd6, 0xf6ece4, 0xfcf6f0, 0xffffff],
    rim: { lit: 0xfff0c0, back: 0x7c3a30 },
    sea: { deep: 0x1a94b4, shallows: 0x5ce6c8 },
    sunset: 0xffc9a0,
    beach: WARM_BEACH,
  },
  frost: {
    soil: 'frost',
    growth: 'frost',
    coverTints: [0xcce0f8, 0xd8e8fc, 0xe6f0fe, 0xf0f6ff, 0xf8fbff, 0xffffff],
    rim: { lit: 0xffffff, back: 0x4a64a4 },
    reach: 0x1450f0,
    sea: { deep: 0x2c62ae, shallows: 0x74bce8 },
    sunset: 0xffc8dc,
    beach: { dry: 0x9fb0d0, wet: 0x7c8eb8, hasShells: false },
  },
};
