import type { IconName } from '../../../platform/art/generated/icons';
import type { AtlasName, ClipName } from '../../../platform/art/generated/index';
import type { HeroKind } from '../../../systems/catalog/heroes';
import type { Sound } from '../../sound/soundTable';

export type RunnerMove =
  'sprint' | 'leap' | 'skid' | 'strike' | 'flail' | 'bowled' | 'soar' | 'surf' | 'cheer';

export interface RunnerLook {
  readonly atlas: AtlasName;
  readonly clips: Readonly<Record<RunnerMove, ClipName>>;
  readonly icon: IconName;
  /** A missile flies out to the perk's reach. A swing may add a ring of a colour on the road. */
  readonly strike:
    | { readonly kind: 'missile'; readonly clip: ClipName }
    | { readonly kind: 'swing'; readonly ring?: number };
  readonly strikeSound: Sound;
}

/** It keeps each name's exact type, so the type checker names a move that has not been baked. */
function clipsOf<Hero extends HeroKind>(
  hero: Hero,
): { [Move in RunnerMove]: `run/${Hero}/${Move}` } {
  return {
    sprint: `run/${hero}/sprint`,
    leap: `run/${hero}/leap`,
    skid: `run/${hero}/skid`,
    strike: `run/${hero}/strike`,
    flail: `run/${hero}/flail`,
    bowled: `run/${hero}/bowled`,
    soar: `run/${hero}/soar`,
    surf: `run/${hero}/surf`,
    cheer: `run/${hero}/cheer`,
  };
}

export const RUNNER_LOOKS: Readonly<Record<HeroKind, RunnerLook>> = {
  knight: {
    atlas: 'runCast',
    clips: clipsOf('knight'),
    icon: 'knight',
    strike: { kind: 'swing' },
    strikeSound: 'swing',
  },
  ranger: {
    atlas: 'runRanger',
    clips: clipsOf('ranger'),
    icon: 'ranger',
    strike: { kind: 'missile', clip: 'run/ranger/arrow' },
    strikeSound: 'arrow',
  },
  warden: {
    atlas: 'runWarden',
    clips: clipsOf('warden'),
    icon: 'warden',
    strike: { kind: 'swing', ring: 0xffd84a },
    strikeSound: 'swing',
  },
  harpooner: {
    atlas: 'runHarpooner',
    clips: clipsOf('harpooner'),
    icon: 'harpooner',
    strike: { kind: 'missile', clip: 'run/harpooner/harpoon' },
    strikeSound: 'harpoonThrow',
  },
  alchemist: {
    atlas: 'runAlchemist',
    clips: clipsOf('alchemist'),
    icon: 'alchemist',
    strike: { kind: 'missile', clip: 'run/alchemist/vial' },
    strikeSound: 'vialBreak',
  },
  mason: {
    atlas: 'runMason',
    clips: clipsOf('mason'),
    icon: 'mason',
    strike: { kind: 'swing', ring: 0xff9a3a },
    strikeSound: 'maul',
  },
};

/** Shown for a ghost's runner while its atlas is still downloading. Every run loads this one. */
export const STAND_IN_RUNNER = RUNNER_LOOKS.knight;

/** Added to each ghost of a link, in the link's order. Its rung on the ladder has the same. */
export const GHOST_COLOURS = [0x2850d0, 0xc02870, 0x18903c];
