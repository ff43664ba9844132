/* eslint-disable @typescript-eslint/no-non-null-assertion -- a typed array, read within bounds on a hot path */
import { clamp, lerp, progress, smoothstep } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import type { Spot as RoadSpot } from '../../systems/runner/elements/elements';
import { START_SPEED, TOP_SPEED } from '../../systems/runner/pace';
import { cosineOf } from '../../systems/runner/track/curve';
import { FORK_BEATS } from '../../systems/runner/track/fork';
import { beatAt } from '../../systems/runner/track/segment';
import { pointAt, segmentAt, type Track } from '../../systems/runner/track/trackGenerator';
import type { Waypoint } from '../../systems/runner/track/waypointManager';
import type { Projected, WorldPoint } from '../drawing/Particles';

/** The height of the sea, or of the lava. */
export const SEA_LEVEL = -4;

const PITCH = (44 * Math.PI) / 180;
const SIN_PITCH = Math.sin(PITCH);
const COS_PITCH = Math.cos(PITCH);
/** Metres of road kept in sight: at the start, and at the greatest speed short of a dash. */
const SIGHT = { slow: 19, fast: 25.5 };
const WIDEST_SPEED = TOP_SPEED * 1.1;
/** The least that things shrink between the hero and the end of that road. */
const LEAST_SHRINK = 1.55;

/** What is nearer than this share of the hero's distance, or behind the lens, grows no larger. */
const LEAST_DISTANCE = 0.15;

const oneSpot = new Float64Array(3);
const onePlace = new Float32Array(4);

/** Metres ahead at which everything is lost in the haze. No segment is as short as this. */
export const FARTHEST = 62;

/** The world coordinates of a place beside and above the road's middle line. */
export function beside(middle: Waypoint, x: number, height: number): WorldPoint {
  return {
    x: middle.x + x * cosineOf(middle.sine),
    y: middle.y - x * middle.sine,
    z: middle.z + height,
  };
}

/** Beats after a parting over which the camera turns to the way that was taken. */
const TURNING_BEATS = 2.5;

/** Until the hero has chosen at a fork, the camera looks between its ways. */
function aimedX(track: Track, { distance, x }: Waypoint, heroDistance: number): number {
  const segment = segmentAt(track, distance);
  if (!segment.way) return x;
  const beatsOn = beatAt(segment, heroDistance) - FORK_BEATS.parting;
  return lerp(segment.start.x, x, smoothstep(progress(beatsOn, 0, TURNING_BEATS)));
}

export interface ChaseTarget extends RoadSpot {
  /** Metres a second. */
  readonly speed: number;
  /** Above 1, the camera moves in. */
  readonly zoom: number;
  /** From 0 to 1. It moves the picture down the screen, to make room for a boss. */
  readonly headroom?: number;
}

/**
 * A pinhole camera that hangs behind the hero. Everything is drawn relative to it, so the picture
 * is as steady after an hour as at the start. Its lens is fitted to the screen on every frame.
 */
export class ChaseCamera {
  width = 0;
  height = 0;
  /** The sine of its heading. */
  sine = 0;
  /**
   * In metres from the hero: `sight` ahead is always in clear view, `reach` is the farthest drawn,
   * and `behind` the nearest.
   */
  sight = 0;
  reach = 0;
  behind = 0;
  /** Pixels, for shakes. */
  offset: Point = { x: 0, y: 0 };
  focus: WorldPoint = { x: 0, y: 0, z: 0 };

  private cosine = 1;
  private grade = 0;
  private focusY = 0;
  private pixelsAMetre = 1;
  private nearness = 0;

  aim(screen: { width: number; height: number }, track: Track, subject: ChaseTarget): void {
    const { width, height } = screen;
    const pace = progress(subject.speed, START_SPEED, WIDEST_SPEED);
    const tallness = progress(height / width, 0.6, 1.7);
    this.width = width;
    this.height = height;
    this.sight = lerp(SIGHT.slow, SIGHT.fast, pace);

    // It faces along the chord to the road ahead, which leads it into bends and over crests.
    const here = pointAt(track, subject.distance);
    const lead = pointAt(track, subject.distance + this.sight * 0.75);
    const far = pointAt(track, subject.distance + this.sight);
    const east = aimedX(track, lead, subject.distance) - here.x;
    const north = lead.y - here.y;
    this.sine = east / Math.sqrt(east * east + north * north);
    this.cosine = cosineOf(this.sine);
    this.grade = ((far.z - here.z) / this.sight) * 0.9;
    this.focus = beside(here, subject.x * lerp(0.15, 0.3, tallness), subject.height);

    this.focusY = height * lerp(0.79, 0.75, tallness);
    const lens = Math.min(width / 8.2, height / 11.6) * lerp(1.1, 1, pace);
    const room = this.focusY - height * lerp(0.1, 0.17, tallness);
    const shrink = Math.max(LEAST_SHRINK, (this.sight * SIN_PITCH * lens) / room);
    this.nearness = (shrink - 1) / (this.sight * COS_PITCH);
    this.focusY += height * lerp(0.11, 0.03, tallness) * (subject.headroom ?? 0);
    this.pixelsAMetre = lens * subject.zoom;

    this.reach = clamp(this.aheadAt(0, SEA_LEVEL - this.focus.z), this.sight, FARTHEST);
    this.behind = -this.aheadAt(height, 0);
  }

  /** Its `scale` is pixels a metre, and its `depth` metres toward the viewer. */
  project({ x, y, z }: WorldPoint): Projected {
    return this.projectAt(x, y, z);
  }

  /** The same as `project(beside(…))`, without the object in between. */
  across({ x, y, z, sine }: Waypoint, right: number, height = 0): Projected {
    return this.projectAt(x + right * cosineOf(sine), y - right * sine, z + height);
  }

  /** As `project` for a list of x, y and z, with no garbage: writes x, y, scale and depth for each. */
  projectAll(spots: Float64Array, count: number, places: Float32Array): void {
    const { sine, cosine, grade, nearness, pixelsAMetre } = this;
    const { x, y, z } = this.focus;
    const middleX = this.width / 2 + this.offset.x;
    const middleY = this.focusY + this.offset.y;
    for (let from = 0, to = 0; from < count * 3; from += 3, to += 4) {
      const east = spots[from]! - x;
      const north = spots[from + 1]! - y;
      const ahead = east * sine + north * cosine;
      const up = spots[from + 2]! - z - ahead * grade;
      const shrink = 1 + (ahead * COS_PITCH - up * SIN_PITCH) * nearness;
      const scale = pixelsAMetre / (shrink < LEAST_DISTANCE ? LEAST_DISTANCE : shrink);
      places[to] = middleX + (east * cosine - north * sine) * scale;
      places[to + 1] = middleY - (ahead * SIN_PITCH + up * COS_PITCH) * scale;
      places[to + 2] = scale;
      places[to + 3] = -ahead;
    }
  }

  private projectAt(x: number, y: number, z: number): Projected {
    oneSpot[0] = x;
    oneSpot[1] = y;
    oneSpot[2] = z;
    this.projectAll(oneSpot, 1, onePlace);
    return { x: onePlace[0]!, y: onePlace[1]!, scale: onePlace[2]!, depth: onePlace[3]! };
  }

  /** How far ahead a line of the screen meets a level, measured up from the focus. */
  private aheadAt(screenY: number, level: number): number {
    const rise = (this.focusY - screenY) / this.pixelsAMetre;
    const along = SIN_PITCH - this.grade * COS_PITCH;
    const closing = along - rise * this.nearness * (COS_PITCH + this.grade * SIN_PITCH);
    if (closing <= 0) return Infinity;
    return (rise * (1 - level * SIN_PITCH * this.nearness) - level * COS_PITCH) / closing;
  }
}
