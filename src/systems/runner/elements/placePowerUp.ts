import { lerp, smoothstep } from '../../core/numbers';
import { pickOne, type RandomStream } from '../../core/random';
import type { PowerUp } from '../content/powerUps';
import { SHAPES } from '../content/shapes';
import { runStatsWith } from '../effects/stats';
import { FLIGHT_HEIGHT, LANDING_BEATS } from '../hero/flight';
import { LANE_WIDTH, LANES, type Lane } from '../lanes';
import { distanceAtBeat, type Segment } from '../track/segment';
import { GEM_HEIGHT } from './placePattern';

export const POWER_UP_BEAT = 2;

const POWER_UP_HEIGHT = 1;
const TAKE_OFF_BEATS = 2;
/** A leg of the sky trail holds its lane for three beats, after one in which it swerves. */
const LEG_BEATS = 4;
const SKY_GEMS_A_BEAT = 3;

function placeSkyTrail(stream: RandomStream, segment: Segment, firstLane: Lane): void {
  const lastBeat = SHAPES[segment.shape].beats - LANDING_BEATS;
  let lane = firstLane;
  for (let leg = POWER_UP_BEAT + TAKE_OFF_BEATS; leg < lastBeat; leg += LEG_BEATS) {
    const from = lane;
    lane = from === 0 ? pickOne<Lane>(stream, [-1, 1]) : 0;
    for (let gem = 0; gem < Math.min(LEG_BEATS, lastBeat - leg) * SKY_GEMS_A_BEAT; gem++) {
      const beats = gem / SKY_GEMS_A_BEAT;
      segment.pickups.push({
        kind: 'skyGem',
        distance: distanceAtBeat(segment, leg + beats),
        x: lerp(from, lane, smoothstep(Math.min(1, beats))) * LANE_WIDTH,
        height: FLIGHT_HEIGHT + GEM_HEIGHT,
        taken: false,
      });
    }
  }
}

/** Puts a power-up on the clear road at a segment's start. */
export function placePowerUp(stream: RandomStream, segment: Segment, kind: PowerUp): void {
  const lane = pickOne(stream, LANES);
  segment.pickups.push({
    kind,
    distance: distanceAtBeat(segment, POWER_UP_BEAT),
    x: lane * LANE_WIDTH,
    height: POWER_UP_HEIGHT,
    taken: false,
  });
  if (runStatsWith(kind).flies) placeSkyTrail(stream, segment, lane);
}
