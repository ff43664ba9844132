import type { AtlasName, ClipName } from '../../../platform/art/generated';
import type { IconName } from '../../../platform/art/generated/icons';
import type { SfxName } from '../../../platform/audio/sfx';
import type { ActionKind } from '../../../systems/tactics/content/actions';
import type { Missile } from '../../../systems/tactics/content/buildings';
import type { Sound } from '../../sound/soundTable';
import type { BurstName } from './look';

/** The hero's own animation is in its look. */
interface ActionLook {
  readonly icon: IconName;
  readonly sound: Sound;
  /** Drawn as it lands: a blade's trail to each cell, or a ring that shakes the ground. */
  readonly flourish?: 'slash' | 'shockwave';
  /** On each cell that it covers. */
  readonly burst?: BurstName;
  /** Besides the hero's own. */
  readonly atlas?: AtlasName;
}

const THROWN = { sound: 'lift', atlas: 'throwables' } as const;

export const ACTION_LOOKS: Readonly<Record<ActionKind, ActionLook>> = {
  sword: { icon: 'attack', sound: 'swing', flourish: 'slash' },
  bash: { icon: 'bash', sound: 'heave', flourish: 'slash' },
  sweep: { icon: 'sweep', sound: 'sweep', flourish: 'slash' },
  bow: { icon: 'bow', sound: 'bowDrawn' },
  pin: { icon: 'pin', sound: 'bowDrawn' },
  volley: { icon: 'volley', sound: 'bowDrawn' },
  hammer: { icon: 'attack', sound: { sfx: 'heave', semitones: -3 }, flourish: 'slash' },
  mend: { icon: 'mend', sound: 'fade' },
  quake: { icon: 'quake', sound: 'quake', flourish: 'shockwave', burst: 'stoneChips' },
  lunge: { icon: 'lunge', sound: 'sweep', flourish: 'slash' },
  stagger: { icon: 'stagger', sound: 'heave', flourish: 'slash' },
  pierce: { icon: 'pierce', sound: 'bowDrawn' },
  snare: { icon: 'snare', sound: 'sitePlaced', atlas: 'spikes' },
  aegis: { icon: 'aegis', sound: 'fade' },
  heave: { icon: 'heave', sound: { sfx: 'heave', semitones: -5 } },
  harpoon: { icon: 'harpoon', sound: 'reel' },
  reel: { icon: 'reel', sound: 'reel' },
  grapple: { icon: 'grapple', sound: 'grapple' },
  net: { icon: 'net', sound: 'net' },
  trawl: { icon: 'trawl', sound: 'net', burst: 'splash' },
  vial: { icon: 'vial', sound: 'silent' },
  blaze: { icon: 'blaze', sound: 'silent', burst: 'firepot', atlas: 'throwables' },
  swap: { icon: 'swap', sound: 'swap', burst: 'tonic' },
  slick: { icon: 'slick', sound: 'silent' },
  scatter: { icon: 'scatter', sound: 'blast', burst: 'debris' },
  maul: { icon: 'attack', sound: 'maul', flourish: 'slash' },
  raise: { icon: 'raise', sound: 'maul' },
  barricade: { icon: 'barricade', sound: 'maul', burst: 'stoneChips' },
  sink: { icon: 'sink', sound: 'maul' },
  rockslide: { icon: 'rockslide', sound: 'quake', burst: 'stoneChips' },
  repair: { icon: 'hammer', sound: { sfx: 'hammer', gain: 2 } },
  firepot: { ...THROWN, icon: 'firepot', burst: 'firepot' },
  frostFlask: { ...THROWN, icon: 'frostFlask', burst: 'frostFlask' },
  tonic: { ...THROWN, icon: 'tonic', burst: 'tonic' },
};

export interface MissileLook {
  readonly clip: ClipName;
  /** Levels that it rises for each cell that it flies. */
  readonly loft: number;
  /** It turns over in flight, and does not point the way that it goes. */
  readonly tumbles?: boolean;
  readonly leaves: SfxName;
  readonly lands?: SfxName;
}

const TOSSED = { loft: 0.22, tumbles: true, leaves: 'toss' } as const;

export const MISSILE_LOOKS: Readonly<Record<Missile, MissileLook>> = {
  arrow: { clip: 'props/arrow', loft: 0.16, leaves: 'arrow' },
  bolt: { clip: 'props/bolt', loft: 0, leaves: 'bolt' },
  boulder: { clip: 'props/boulder', loft: 0.8, leaves: 'boulder', lands: 'wallHit' },
  harpoon: { clip: 'props/harpoon', loft: 0.1, leaves: 'harpoonThrow' },
  net: { ...TOSSED, clip: 'props/net' },
  vial: { ...TOSSED, clip: 'props/vial', lands: 'vialBreak' },
  spit: { clip: 'props/spit', loft: 0.5, leaves: 'spit' },
  firepot: { ...TOSSED, clip: 'props/firepot', lands: 'flames' },
  frostFlask: { ...TOSSED, clip: 'props/frostFlask', lands: 'frost' },
  tonic: { ...TOSSED, clip: 'props/tonic', lands: 'fizz' },
};
