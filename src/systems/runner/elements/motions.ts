import { lerp, progress, smoothstep, wrap } from '../../core/numbers';
import type { Lane } from '../lanes';

/** Where a moving hazard is, measured from the waypoint and lane at which it meets the hero. */
export interface Displacement {
  /** Further along the road. */
  beats: number;
  /** To the right. */
  lanes: number;
  /** Up, in metres. */
  lift: number;
}

/**
 * A motion depends only on how many beats away the hero is, never on the clock, so a hazard is
 * met in the same place however the run has gone. `side` is the way its pattern is mirrored.
 */
export type Motion = (beatsAway: number, lane: Lane, side: -1 | 1) => Displacement;

export const STILL: Displacement = { beats: 0, lanes: 0, lift: 0 };

/** How far a geyser's flame is sunk into its vent while it rests. */
export const VENT_DEPTH = 3;
const DROP_HEIGHT = 14;
const SWING_BEATS = 7;
const BOUNCE = { beats: 2.2, height: 1.3 };
/** The height at which something waits to be thrown. Views show nothing that is so high. */
export const OUT_OF_SIGHT = 20;
/** How far ahead of the hero a boss runs: 1.2 s at the quickest beat. */
export const BOSS_LEAD_BEATS = 4.3;

/** From -1 to 1 and back in each cycle. It stands for a sine, which differs between engines. */
function sway(cycles: number): number {
  return smoothstep(1 - Math.abs(2 * wrap(cycles, 1) - 1)) * 2 - 1;
}

export const rolling: Motion = (beatsAway) => ({ ...STILL, beats: beatsAway * 0.15 });

/** Pulls out from the lane beside its own. */
export const crossing: Motion = (beatsAway, lane, side) => {
  const from = lane === 0 ? side : -lane;
  return { ...STILL, lanes: from * smoothstep(progress(beatsAway, 1.6, 3.8)) };
};

export const falling: Motion = (beatsAway) => {
  const fallen = progress(beatsAway, 4.2, 2.4);
  return { ...STILL, lift: DROP_HEIGHT * (1 - fallen * fallen) };
};

export const erupting: Motion = (beatsAway) => ({
  ...STILL,
  lift: lerp(0, -VENT_DEPTH, progress(beatsAway, 2.8, 3.3)),
});

/** Burns while the hero is far off, and dies down in time to be run over. */
export const subsiding: Motion = (beatsAway) => ({
  ...STILL,
  lift: lerp(-VENT_DEPTH, 0, progress(beatsAway, 2.8, 3.5)),
});

/** From one side of the road to the other and back. */
export const swinging: Motion = (beatsAway, lane, side) => {
  const across = sway((side * beatsAway) / SWING_BEATS + (lane + 1) / 4);
  return { ...STILL, lanes: across - lane };
};

/** Crosses the whole road, and stops just before it is met. */
export const scurrying: Motion = (beatsAway, lane, side) => {
  const from = lane === 0 ? side : -2 * lane;
  return { ...STILL, lanes: from * progress(beatsAway, 1, 4.6) };
};

/** Dives out of the sky to head height. */
export const swooping: Motion = (beatsAway) => {
  const far = progress(beatsAway, 1.2, 5);
  return { ...STILL, beats: -0.6 * far, lift: 2 * far * far };
};

/** Rolls toward the hero, and changes lane on the way. */
export const switching: Motion = (beatsAway, lane, side) => ({
  ...crossing(beatsAway, lane, side),
  beats: rolling(beatsAway, lane, side).beats,
});

/** Is met at the top of a bounce. */
export const bouncing: Motion = (beatsAway, lane, side) => {
  const fromTop = 2 * wrap(beatsAway / BOUNCE.beats + 0.5, 1) - 1;
  return { ...rolling(beatsAway, lane, side), lift: -BOUNCE.height * fromTop * fromTop };
};

/** Slides toward the hero from side to side of its lane, and straightens as it comes. */
export const weaving: Motion = (beatsAway, lane, side) => {
  const across = sway(beatsAway / 2);
  const lanes = side * across * 0.24 * progress(beatsAway, 0.6, 2);
  return { ...rolling(beatsAway, lane, side), lanes };
};

function arc(flown: number, from: number, peak: number): number {
  return flown === 0 ? OUT_OF_SIGHT : (1 - flown) * (from + 4 * flown * peak);
}

/** Thrown by the horde, over the hero's head. */
export const lobbed: Motion = (beatsAway) => {
  const flown = progress(beatsAway, 5.2, 2.6);
  return { ...STILL, beats: -6.4 * (1 - flown), lift: arc(flown, 2, 3.5) };
};

/** Tossed aside by a boss as it passes, from the middle of the road. */
export const strewn: Motion = (beatsAway, lane) => {
  const flown = progress(beatsAway, BOSS_LEAD_BEATS, BOSS_LEAD_BEATS - 0.9);
  return { ...STILL, lanes: -lane * (1 - flown), lift: arc(flown, 1.2, 0.9) };
};
