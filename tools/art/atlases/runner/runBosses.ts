import { prefixed, type Atlas, type Clips } from '../../kit/definitions';
import { wave } from '../../kit/maths';
import { group, type Part } from '../../kit/part';
import { mireKing } from '../../models/horde/mireKing';
import { paleQueen } from '../../models/horde/paleQueen';
import { slagRam } from '../../models/horde/slagRam';
import { bothArms, stride } from '../../models/people/gaits';
import { combine, type Motion, type Pose } from '../../models/people/pose';
import { clipOf, lifeSize, loopOf } from '../../models/runner/runnerClips';

const HURT: Pose = { lean: -18, nod: -16, wince: 1, shout: 1, rightSpread: 70, leftSpread: 70 };

/** `yaw` is how it is turned as it runs. A boss that is hit always shows its face. */
function bossClips(model: (pose: Pose) => Part, gait: Motion, yaw: number): Clips {
  const posed = (pose: Pose, turn: number): Part => group(lifeSize(model(pose), turn)).scaled(1.15);
  return {
    run: loopOf('actor', 6, (time) => posed(gait(time), yaw)),
    hurt: clipOf('actor', () => posed(HURT, 0)),
  };
}

/** The king runs backward and the queen glides, so both face the hero. The ram kicks from behind. */
export default {
  quality: 80,
  clips: prefixed('run', {
    ...prefixed(
      'mireKing',
      bossClips(
        mireKing,
        (time) =>
          combine(stride(1 - time, 0.9), {
            rightRaise: 50,
            rightCross: -58,
            rightElbow: 50,
            leftRaise: 80 + 45 * wave(time),
            leftSpread: 30,
            lean: -8,
            nod: -12,
            roll: 6 * wave(time, 0.2),
            shout: 0.8,
            swell: 0.8,
          }),
        0,
      ),
    ),
    ...prefixed(
      'slagRam',
      bossClips(
        slagRam,
        (time) => ({
          rightRaise: 50 * wave(time),
          leftRaise: 38 * wave(time),
          rightKick: -48 * wave(time),
          leftKick: -36 * wave(time),
          lift: 0.07 + 0.06 * wave(time),
          tumble: 4 - 6 * wave(time),
          look: -60,
          cape: 60,
          swell: 1,
          ripple: time,
        }),
        140,
      ),
    ),
    ...prefixed(
      'paleQueen',
      bossClips(
        paleQueen,
        (time) =>
          combine(bothArms({ raise: 60 + 25 * wave(time), spread: 50 }), {
            rightCross: -30,
            lift: 0.08 + 0.04 * wave(time),
            lean: -8,
            nod: -10,
            swell: 0.7,
            ripple: time * 2,
          }),
        0,
      ),
    ),
  }),
} satisfies Atlas;
