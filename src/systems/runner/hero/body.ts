import { clamp } from '../../core/numbers';
import { ticksIn } from '../../core/time';
import { LANE_WIDTH, toLane } from '../lanes';
import type { Lane } from '../lanes';

export const COMMANDS = ['left', 'right', 'jump', 'slide', 'strike'] as const;

export type RunInput = (typeof COMMANDS)[number];

/** What a command turned into. `edge` is a step toward a lane that is not there. */
export type Move = RunInput | 'dive' | 'edge';

/**
 * The part of the hero's state that commands change. Distance is not here, as the player cannot
 * change it.
 */
export interface Body {
  /** The lane that the hero is in, or making for. */
  lane: Lane;
  x: number;
  height: number;
  /** Metres a tick, upward. */
  rise: number;
  grounded: boolean;
  /** A second jump has been made since the hero last stood on something. */
  hasSprung: boolean;
  /**
   * Ticks for which a jump is still allowed after running off an edge. The timers below are in
   * ticks too.
   */
  grace: number;
  slide: number;
  strike: number;
  /** The cooldown before the next strike. A hit clears it. */
  strikeBlock: number;
  /** A command that came a moment too soon waits here. */
  buffered: RunInput | null;
  bufferLeft: number;
}

const LANE_TICKS = ticksIn(0.11);
export const JUMP_TICKS = ticksIn(0.6);
const SLIDE_TICKS = ticksIn(0.6);
export const STRIKE_TICKS = ticksIn(0.2);
export const MISS_TICKS = ticksIn(0.5);
export const BUFFER_TICKS = ticksIn(0.12);
const GRACE_TICKS = ticksIn(0.08);
export const JUMP_HEIGHT = 1.7;

export const JUMP_RISE = (4 * JUMP_HEIGHT) / JUMP_TICKS;
const GRAVITY = (2 * JUMP_RISE) / JUMP_TICKS;
const DIVE_RISE = -0.34;
const LANE_STEP = LANE_WIDTH / LANE_TICKS + 1e-9;
/** The tallest ledge that the hero steps onto without a jump. */
export const STEP_UP = 0.45;

export function createBody(lane: Lane = 0): Body {
  return {
    lane,
    x: lane * LANE_WIDTH,
    height: 0,
    rise: 0,
    grounded: true,
    hasSprung: false,
    grace: GRACE_TICKS,
    slide: 0,
    strike: 0,
    strikeBlock: 0,
    buffered: null,
    bufferLeft: 0,
  };
}

function changeLane(body: Body, step: -1 | 1): Move {
  if (body.lane === step) return 'edge';
  body.lane = toLane(body.lane + step);
  return step < 0 ? 'left' : 'right';
}

/** Each tries a command, and returns the move made, or nothing if it cannot be made yet. */
const ATTEMPTS: Readonly<Record<RunInput, (body: Body) => Move | undefined>> = {
  left: (body) => changeLane(body, -1),
  right: (body) => changeLane(body, 1),
  jump: (body) => {
    if (body.grace === 0) return undefined;
    body.rise = JUMP_RISE;
    body.grounded = false;
    body.grace = 0;
    body.slide = 0;
    return 'jump';
  },
  slide: (body) => {
    body.slide = SLIDE_TICKS;
    if (body.grounded) return 'slide';
    body.rise = Math.min(body.rise, DIVE_RISE);
    return 'dive';
  },
  strike: (body) => {
    if (body.strikeBlock > 0) return undefined;
    body.strike = STRIKE_TICKS;
    body.strikeBlock = STRIKE_TICKS + MISS_TICKS;
    return 'strike';
  },
};

/** Lets the next jump be made in the air, once between landings. */
export function springInAir(body: Body): void {
  if (body.grace > 0 || body.hasSprung) return;
  body.hasSprung = true;
  body.grace = 1;
}

/** Makes the move at once if it can be made, and otherwise buffers it. */
export function obey(body: Body, command: RunInput): Move | undefined {
  const move = ATTEMPTS[command](body);
  if (!move) {
    body.buffered = command;
    body.bufferLeft = BUFFER_TICKS;
  } else if (body.buffered === command || move === 'dive') {
    body.buffered = null;
    body.bufferLeft = 0;
  }
  return move;
}

/** The start of a tick: timers run down, and a buffered command gets another try. */
export function tickTimers(body: Body): Move | undefined {
  if (body.slide > 0) body.slide--;
  if (body.strike > 0) body.strike--;
  if (body.strikeBlock > 0) body.strikeBlock--;
  if (!body.buffered) return undefined;
  const move = ATTEMPTS[body.buffered](body);
  body.bufferLeft = move ? 0 : body.bufferLeft - 1;
  if (body.bufferLeft === 0) body.buffered = null;
  return move;
}

export function moveAcross(body: Body): void {
  const target = body.lane * LANE_WIDTH;
  body.x = clamp(target, body.x - LANE_STEP, body.x + LANE_STEP);
}

/** Rises, falls or lands, over a floor of the given height. */
export function moveUpAndDown(body: Body, floor: number): 'fine' | 'walled' | 'fallen' {
  if (floor > body.height + STEP_UP) return 'walled';
  body.height += body.rise - GRAVITY / 2;
  body.rise -= GRAVITY;
  body.grounded = body.height <= floor && body.rise < 0;
  if (body.grounded) {
    body.height = floor;
    body.rise = 0;
    body.hasSprung = false;
    body.grace = GRACE_TICKS;
  } else if (body.grace > 0) {
    body.grace--;
  }
  return body.height < -STEP_UP ? 'fallen' : 'fine';
}

/** Running on the road in a lane, with no move under way: how every pattern is entered and left. */
export function isAtRest(body: Body): boolean {
  const isSettled = body.grounded && body.height === 0 && body.x === body.lane * LANE_WIDTH;
  return isSettled && body.slide === 0 && body.strikeBlock === 0 && !body.buffered;
}
