import { late, type Clips, type ModelClip } from '../../kit/definitions';
import type { Part } from '../../kit/part';
import type { Motion, Pose } from '../people/pose';
import type { Stance } from '../people/rig';
import * as poses from './heroPoses';
import { AWAY, lifeSize, loopOf } from './runnerClips';

type HeroModel = (pose: Pose, stance: Stance) => Part;

/** Every move of a runner, seen from behind. */
export function runnerMoves(model: HeroModel, strike: Motion): Clips {
  const move = (frames: number, motion: Motion, loop = true): ModelClip => ({
    ...loopOf('hero', frames, (time) => lifeSize(model(motion(time), 'drawn'), AWAY)),
    loop,
  });
  return {
    sprint: move(10, poses.sprint),
    leap: move(8, poses.leap, false),
    skid: move(3, poses.skid),
    strike: move(4, strike, false),
    ...late('sprint', {
      flail: move(4, poses.flail),
      bowled: move(4, poses.bowledOver, false),
      soar: move(3, poses.soar),
      surf: move(3, poses.surf),
    }),
  };
}

/** At a road's end, turned to face the horde. */
export function runnerCheer(model: HeroModel): ModelClip {
  return loopOf('hero', 6, (time) => lifeSize(model(poses.cheer(time), 'drawn')));
}
