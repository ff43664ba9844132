import type { AtlasName, ClipName } from '../../../platform/art/generated/index';
import type { TuneName } from '../../../platform/audio/music/tunes/index';
import type { Region } from '../../../systems/catalog/regions';
import type { SetPiece } from '../../../systems/runner/content/shapes';

/** Each region's atlas has a clip `run/REGION/PIECE` for each of these. */
export type RegionPiece =
  'road' | 'road-far' | 'stairs' | 'stairs-far' | 'kerb' | 'verge' | 'cliff' | 'sea' | SceneryPiece;

/** Its fine atlas has these again, as `run/REGION/PIECE-fine`. */
export type SceneryPiece = 'tree' | 'shrub' | 'lamp' | 'gate' | 'ledge' | 'crag' | 'isle';

interface RegionLook {
  readonly atlas: AtlasName;
  /** Its scenery at a larger size, which only big screens fetch. */
  readonly fineAtlas: AtlasName;
  /** The colour that everything is multiplied by. */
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
  readonly tune: TuneName;
  /** The notes that a chain of gems climbs, in semitones from D: a pentatonic scale in the tune's key. */
  readonly scale: readonly number[];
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
    tune: 'meadow',
    scale: [-7, -5, -3, 0, 2],
  },
  canyon: {
    atlas: 'runCanyon',
    fineAtlas: 'runCanyonFine',
    light: 0xfff0e0,
    haze: 0xf59a8c,
    surf: 0xffb43a,
    dust: 0xffd9ae,
    motes: { clip: 'fx/spark', tint: 0xffd24a, size: 0.34, rise: 1.4 },
    tune: 'canyon',
    scale: [-5, -2, 0, 3, 5],
  },
  frost: {
    atlas: 'runFrost',
    fineAtlas: 'runFrostFine',
    light: 0xf0f0ff,
    haze: 0xc9c4f5,
    surf: 0xe4f6ff,
    dust: 0xffffff,
    motes: { clip: 'fx/glow', tint: 0xffffff, size: 0.3, rise: -1.6 },
    tune: 'frost',
    scale: [-7, -5, -3, 0, 2],
  },
};

/** Every run loads its atlas first. Its ground and scenery stand in while another's are downloading. */
export const FIRST_REGION = 'meadow' satisfies Region;

interface SetPieceLook {
  /** Rolls after the hero in place of the horde. It is in the region's atlas. */
  readonly pursuer?: ClipName;
}

export const SET_PIECE_LOOKS: Readonly<Record<SetPiece, SetPieceLook>> = {
  collapsingBridge: {},
  boulderChase: { pursuer: 'run/boulder' },
  iceSlide: {},
};
