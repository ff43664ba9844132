import { SET_PIECE_LOOKS } from '../../app/runner/looks/regions';
import type { ClipName } from '../../platform/art/generated/index';
import { itemAt } from '../../systems/core/lists';
import { clamp, lerp, progress, smoothstep } from '../../systems/core/numbers';
import { isSetPiece } from '../../systems/runner/content/shapes';
import { runStats } from '../../systems/runner/effects/stats';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import type { Run } from '../../systems/runner/run';
import { finishLineOf } from '../../systems/runner/track/finish';
import { beatAt, type Segment } from '../../systems/runner/track/segment';
import { wave } from '../drawing/wave';
import { isDashing } from './heroPose';
import { footingAt, standingRoom } from './hordeFooting';
import type { RunDrawContext } from './RunDrawContext';

/** Each chaser's place in the pack: metres right of its middle, and behind its front. */
const PACK = [
  [-1.15, 0],
  [1.2, 0.1],
  [0, 0.7],
  [-2.3, 0.55],
  [2.3, 0.45],
  [-1.2, 1.5],
  [1.1, 1.6],
  [0, 2.4],
  [-2.2, 2.3],
  [2.2, 2.5],
] as const;
const CHASERS = ['run/chaser-0', 'run/chaser-1', 'run/chaser-2'] as const;
const CHASER_SIZE = 0.86;
/** Metres behind the hero after a stumble. */
const ON_THE_HEELS = 1.35;
/** After a crash they stand back, which leaves it in view. */
const GLOATING = 4.4;
const OUT_OF_SIGHT = 7;
const BELOW_THE_EDGE = 5;
/** The run opens with a grab at the hero, which shows what it is running from. */
const OPENING_LUNGE_TICKS = 30;
/** Metres short of a fort's doors at which they are stopped. */
const SHUT_OUT = 1.1;
const PURSUER_GAP = 5.9;

function pursuerOn({ shape }: Segment): ClipName | undefined {
  return isSetPiece(shape) ? SET_PIECE_LOOKS[shape].pursuer : undefined;
}

/** How far a set piece's pursuer, such as the boulder, has come into view: from 0 to 1. */
export function pursuerPresence({ track: { current }, distance }: Run): number {
  if (!pursuerOn(current)) return 0;
  const beatsLeft = (current.end.distance - distance) / current.beatLength;
  return smoothstep(progress(Math.min(beatAt(current, distance), beatsLeft), 0, 3));
}

/** Draws the chasing zombies. The rules know only whether the horde is close. */
export class Horde {
  /** 0 at the foot of the screen, 1 on the hero's heels, and -1 left behind. */
  private closeness = 0;
  private gloating = 0;
  private x = 0;

  tick(run: Run): void {
    const isOutrun = isDashing(run) || runStats(run).flies || pursuerPresence(run) > 0;
    const isClose = run.hordeClose > 0 || run.tick < OPENING_LUNGE_TICKS;
    let goal = isOutrun ? -1 : 0;
    if (isClose && !isOutrun) goal = 1;
    if (run.arrivedAt !== null) goal = 1;
    if (run.ending) goal = run.ending.how === 'caught' ? 1.2 : 0;
    this.closeness = lerp(this.closeness, goal, goal > this.closeness || run.ending ? 0.12 : 0.03);
    this.gloating = lerp(this.gloating, run.ending ? 1 : 0, 0.12);
    this.x = lerp(this.x, run.body.x, 0.07);
  }

  draw(picture: RunDrawContext, run: Run): void {
    const { distance, camera, now } = picture;
    const edge = camera.behind + lerp(0.5, -0.9, progress(camera.behind, 3, 6));
    const lurking = lerp(edge, GLOATING, this.gloating);
    const gap = lerp(
      lurking,
      this.closeness > 0 ? ON_THE_HEELS : lurking + OUT_OF_SIGHT,
      Math.abs(this.closeness),
    );
    const front = Math.min(distance - gap, finishLineOf(run.track) - SHUT_OUT);
    PACK.forEach(({ 0: across, 1: back }, index) => {
      const place = front - back;
      if (place < distance - camera.behind - BELOW_THE_EDGE) return;
      const preferredX = clamp(
        across + this.x * 0.45 * Math.max(0, this.closeness),
        -1.3 * LANE_WIDTH,
        1.3 * LANE_WIDTH,
      );
      // Once the chase is over, nobody may be left hanging in the middle of a leap.
      const rest = run.ending ? standingRoom(run.track, place, preferredX) : place;
      const along = lerp(place, rest, this.gloating) + 0.2 * wave(now * 2.3 + index * 2);
      const { x, height, isLeaping } = footingAt(run.track, along, preferredX);
      const clip = picture.clip(itemAt(CHASERS, index % CHASERS.length));
      const at = picture.onRoad(along, x, height);
      picture.actor(clip.looped(now * 2.4 + index * 0.37), at, CHASER_SIZE, 1);
      if (!isLeaping) picture.shadow(at, 1.4);
    });
    this.drawPursuer(picture, run);
  }

  private drawPursuer(picture: RunDrawContext, run: Run): void {
    const presence = pursuerPresence(run);
    const pursuer = pursuerOn(run.track.current);
    const clip = presence > 0 && pursuer && picture.clipIfLoaded(pursuer);
    if (!clip) return;
    const gap = lerp(
      picture.camera.behind + 9,
      PURSUER_GAP - (run.hordeClose > 0 ? 0.7 : 0),
      presence,
    );
    const at = picture.onRoad(
      picture.distance - gap,
      this.x * 0.2,
      0.3 * Math.abs(wave(picture.now * 7)),
    );
    picture.actor(clip.looped(picture.distance / 5), at, 0.8, 1);
    picture.shadow(at, 6.5, 0.4);
  }
}
