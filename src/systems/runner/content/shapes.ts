import type { Boss } from '../../catalog/enemies';
import type { Region } from '../../catalog/regions';
import type { Versioned } from '../../catalog/version';

/** A stretch with patterns of its own, written for its floor. */
export type Course =
  | 'narrowBridge'
  | 'brokenBridge'
  | 'raisedLane'
  | 'collapsingBridge'
  | 'boulderChase'
  | 'iceSlide'
  | 'highRoad'
  | 'mireChase'
  | 'slagChase'
  | 'frostChase'
  | 'lessons';

export type Surface = 'road' | 'bridge' | 'stairs' | 'ice';

export interface Shape extends Versioned {
  /** Where in a region it is dealt. Left out, anywhere. */
  slot?: 'gateway' | 'setPiece' | 'fork' | 'highRoad' | 'chase' | 'lessons' | 'fort';
  region?: Region;
  /** The count of its waypoints. */
  beats: number;
  /** Headings at even steps between its two straight ends: 1 is 30° right, and -1 is 30° left. */
  bends?: readonly number[];
  /** Heights in metres at even steps between its two ends, which are at 0. */
  heights?: readonly number[];
  surface?: Surface;
  course?: Course;
  /** Multiplies the speed. */
  surge?: number;
  /** Makes it a fork, whose ways each swing `spread` metres out. Its `bends` are the right way's. */
  fork?: { spread: number; round: 'water' | 'land'; isBoldBridged?: true };
  /** Runs ahead of the hero, and throws every hazard on it. */
  boss?: Boss;
}

const GREATEST_SURGE = 1.15;

const FORK = { slot: 'fork', since: 2, beats: 56 } as const;
const HIGH_ROAD = { slot: 'highRoad', since: 2, beats: 32, course: 'highRoad' } as const;
const CHASE = { slot: 'chase', since: 2, beats: 56, bends: [0.4, -0.4, 0.4, -0.4] } as const;

const TABLE = {
  straight: { beats: 28 },
  leftBend: { beats: 28, bends: [-1, -1, 0, -0.6] },
  rightBend: { beats: 28, bends: [1, 1, 0, 0.6] },
  sCurve: { beats: 30, bends: [-1, 0, 1] },
  zCurve: { beats: 30, bends: [1, 0, -1] },
  serpent: { beats: 34, bends: [0.7, -0.6, 0.6, -0.7] },
  hill: { beats: 28, heights: [3, 5, 3] },
  dip: { beats: 28, bends: [0.5, -0.5], heights: [-2.4, 0, -2.4] },
  rollers: { beats: 32, heights: [2.2, 0, 2.2, 0, 2.2] },
  climbingBend: { beats: 30, bends: [-0.8, -1, 0.3], heights: [3, 6, 3] },
  ridge: { beats: 32, bends: [0.9, 0, -0.9, 0], heights: [3, 4, 4, 2] },
  stairs: { beats: 30, heights: [3.2, 3.2, 6.4, 3.2], surface: 'stairs' },
  archBridge: { beats: 28, bends: [0.5, 0.5], heights: [3], surface: 'bridge' },
  narrowBridge: { beats: 28, bends: [-0.6, 0.6], surface: 'bridge', course: 'narrowBridge' },
  brokenBridge: { beats: 28, heights: [-1.2], surface: 'bridge', course: 'brokenBridge' },
  raisedLane: { beats: 28, bends: [0.4, -0.4], course: 'raisedLane' },

  gateway: { slot: 'gateway', beats: 28, bends: [0, 0.6, -0.4] },
  collapsingBridge: {
    slot: 'setPiece',
    region: 'meadow',
    beats: 40,
    bends: [0.5, -0.5, 0.5],
    heights: [2.5],
    surface: 'bridge',
    course: 'collapsingBridge',
  },
  boulderChase: {
    slot: 'setPiece',
    region: 'canyon',
    beats: 40,
    bends: [-0.6, 0.6, -0.6],
    heights: [5, 4, 2.7, 1.3],
    course: 'boulderChase',
    surge: GREATEST_SURGE,
  },
  iceSlide: {
    slot: 'setPiece',
    region: 'frost',
    beats: 40,
    bends: [0.8, -0.8, 0.8, -0.8],
    heights: [5.5, 4.5, 3.4, 2.2, 1],
    surface: 'ice',
    course: 'iceSlide',
    surge: GREATEST_SURGE,
  },
  chasmFork: { ...FORK, bends: [0.07, 0, -0.07], fork: { spread: 7, round: 'water' } },
  groveFork: { ...FORK, heights: [0, 2.4, 2.4, 0], fork: { spread: 6.2, round: 'land' } },
  bridgeFork: { ...FORK, fork: { spread: 6.6, round: 'water', isBoldBridged: true } },
  highRoad: { ...HIGH_ROAD },
  windingHighRoad: { ...HIGH_ROAD, bends: [0.4, 0, -0.4] },
  mireChase: { ...CHASE, region: 'meadow', boss: 'mireKing', course: 'mireChase' },
  slagChase: { ...CHASE, region: 'canyon', boss: 'slagRam', course: 'slagChase' },
  frostChase: { ...CHASE, region: 'frost', boss: 'paleQueen', course: 'frostChase' },
  lessons: { slot: 'lessons', beats: 58, bends: [0, 0.5, 0, -0.5], course: 'lessons' },
  fort: { slot: 'fort', beats: 28 },
} as const satisfies Record<string, Shape>;

export type ShapeName = keyof typeof TABLE;

export const SHAPES: Readonly<Record<ShapeName, Shape>> = TABLE;

/** The shapes that are a region's climax. Each has a look and a banner. */
export type SetPiece = {
  [Name in ShapeName]: (typeof TABLE)[Name] extends { slot: 'setPiece' } ? Name : never;
}[ShapeName];

export function isSetPiece(shape: ShapeName): shape is SetPiece {
  return SHAPES[shape].slot === 'setPiece';
}
