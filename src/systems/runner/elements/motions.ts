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
  const phase = wrap((side * beatsAway) / SWING_BEATS + (lane + 1) / 4, 1);
  const across = smoothstep(1 - Math.abs(2 * phase - 1)) * 2 - 1;
  return { ...STILL, lanes: across - lane };
};
