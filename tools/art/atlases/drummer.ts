import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { drummer } from '../models/horde/drummer';
import { enemyAtlas } from '../models/horde/hordeClips';
import { bothArms, stride } from '../models/people/gaits';
import { combine, type Pose } from '../models/people/pose';

/** Left, right: one stick lands at the start, and the other half-way. */
function beat(time: number): Pose {
  const swing = wave(time, -0.25);
  const hit = Math.abs(swing);
  return {
    rightRaise: 32 * swing,
    leftRaise: -32 * swing,
    rightSpread: 22 * swing,
    leftSpread: -22 * swing,
    rightWrist: -56 * swing,
    leftWrist: 56 * swing,
    tilt: -5 * swing,
    cock: 7 * swing,
    squash: 0.05 * hit - 0.03,
    swell: hit,
    shout: 0.5 * hit,
  };
}

const AT_THE_DRUM: Pose = {
  ...bothArms({ raise: 70, spread: 16, elbow: 22, stretch: 0.1 }),
  rightWrist: 68,
  leftWrist: 68,
  lean: -5,
  nod: 5,
  straddle: 9,
};

export default enemyAtlas({
  name: 'drummer',
  model: drummer,
  stance: AT_THE_DRUM,
  fidget: beat,
  gait: (time) => combine(stride(time, 0.9), beat(time)),
  windUp: {
    ...AT_THE_DRUM,
    ...bothArms({ raise: 100, spread: 42, elbow: 30, stretch: 0.4 }),
    rightWrist: 35,
    leftWrist: 35,
    lean: -10,
    straddle: 16,
    shout: 0.5,
  },
  strike: {
    ...bothArms({ raise: 88, spread: 6, stretch: 0.5 }),
    rightWrist: 85,
    leftWrist: 85,
    lunge: 0.24,
    lean: 14,
    nod: -10,
    rightKick: 34,
    leftKick: -30,
    swell: 1.5,
    shout: 1,
  },
}) satisfies Atlas;
