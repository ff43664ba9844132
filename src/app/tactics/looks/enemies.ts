import type { ClipName } from '../../../platform/art/generated/index';
import type { EnemyKind } from '../../../systems/catalog/enemies';
import type { Sound } from '../../sound/soundTable';
import {
  clipsOf,
  namedAfter,
  PERSON_HEIGHT,
  UNIT_SCALE,
  type BurstName,
  type Look,
  type NamedAfter,
} from './look';

const WALKER_PARTS = ['idle', 'walk', 'ready', 'attack', 'hurt', 'die'] as const;
type WalkerPart = (typeof WALKER_PARTS)[number];
type WalkerClips = Readonly<Record<WalkerPart, ClipName>>;
/** For one that never moves. `damaged` shows at half health. */
type RootedClips = Readonly<Record<'idle' | 'damaged' | 'destroyed', ClipName>>;

/** A part of a boss's strike: until this share of it, a clip runs between two counts of its loop. */
export interface StrikePhase {
  readonly until: number;
  readonly clip: ClipName;
  readonly from: number;
  readonly to: number;
}

export interface EnemyLook extends Look {
  readonly scale: number;
  readonly clips: WalkerClips | RootedClips;
  /** Played in place of `attack`. */
  readonly special?: readonly StrikePhase[];
  /** How many times faster than a breath its `idle` loops. */
  readonly tempo?: number;
  /** For one that tunnels: what shows of it meanwhile, and its coming up. */
  readonly underground?: Readonly<Record<'mound' | 'surface', ClipName>>;
  /** Thrown up from each cell that it strikes, with a heavy shake. */
  readonly impact?: BurstName;
  readonly sounds: {
    readonly lands: Sound;
    readonly strikes: Sound;
    readonly dies: readonly Sound[];
    /** At the start of each of the player's turns. */
    readonly lingers?: Sound;
  };
}

const WALKER = {
  height: PERSON_HEIGHT,
  scale: UNIT_SCALE,
  sounds: { lands: 'wade', strikes: 'claw', dies: ['slain'] },
} as const;

function walker<Kind extends EnemyKind>(kind: Kind): typeof WALKER & NamedAfter<Kind, WalkerPart> {
  return { ...WALKER, ...namedAfter(kind, WALKER_PARTS) };
}

const BOSS_SOUNDS = {
  lands: 'roar',
  strikes: 'blast',
  dies: [{ sfx: 'roar', semitones: -4 }, 'collapse'],
} as const;

export const ENEMY_LOOKS: Readonly<Record<EnemyKind, EnemyLook>> = {
  shambler: walker('shambler'),
  sprinter: walker('sprinter'),
  brute: { ...walker('brute'), height: 106, halfWidth: 40 },
  spitter: walker('spitter'),
  climber: walker('climber'),
  shieldbearer: walker('shieldbearer'),
  bloater: walker('bloater'),
  drummer: {
    ...walker('drummer'),
    height: 104,
    tempo: 2,
    sounds: {
      lands: 'drum',
      strikes: { sfx: 'drum', semitones: 3 },
      dies: ['slain', 'drumBurst'],
      lingers: { sfx: 'drum', gain: 0.5, delay: 0.35 },
    },
  },
  digger: {
    ...walker('digger'),
    height: 74,
    underground: clipsOf('digger', ['mound', 'surface']),
    sounds: { lands: 'wade', strikes: 'sweep', dies: [{ sfx: 'slain', semitones: 5 }] },
  },
  crow: {
    ...walker('crow'),
    tempo: 2.6,
    sounds: { lands: 'caw', strikes: 'swoop', dies: ['feathers'] },
  },
  nest: {
    ...namedAfter('nest', ['idle', 'damaged', 'destroyed']),
    height: 120,
    // It overflows its cell a little, to stand out among trees and rocks.
    scale: 1.2,

    sounds: { lands: 'silent', strikes: 'silent', dies: ['squelch'] },
  },
  mireKing: {
    ...walker('mireKing'),
    atlases: ['mireKing', 'shambler'],
    height: 172,
    halfWidth: 56,
    // He slams, and then summons.
    special: [
      { until: 0.7, clip: 'mireKing/attack', from: 0, to: 0.7 },
      { until: 1, clip: 'mireKing/special', from: 0.4, to: 1 },
    ],
    impact: 'stoneChips',
    sounds: BOSS_SOUNDS,
  },
  slagRam: {
    ...walker('slagRam'),
    height: 122,
    halfWidth: 72,
    special: [{ until: 1, clip: 'slagRam/special', from: 0, to: 3 }],
    impact: 'stoneChips',
    sounds: { ...BOSS_SOUNDS, strikes: 'claw' },
  },
  paleQueen: {
    ...walker('paleQueen'),
    atlases: ['paleQueen', 'ice'],
    height: 167,
    special: [{ until: 1, clip: 'paleQueen/special', from: 0, to: 1 }],
    impact: 'splash',
    sounds: BOSS_SOUNDS,
  },
};
