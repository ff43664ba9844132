import { FIGURE_ENCODING, late, prefixed, type Atlas, type Clip } from '../../kit/definitions';
import { wave } from '../../kit/maths';
import { group, type Part } from '../../kit/part';
import { breathe } from '../people/gaits';
import { blend, combine, keyframes, type Motion, type Pose } from '../people/pose';
import { MINION_FRAME_BUDGET, unitAction, unitLoop } from '../people/unitClips';

/** Four poses, a frame each. The blow lands on the third. */
type Action = readonly [Pose, Pose, Pose, Pose];

interface Boss {
  readonly name: string;
  readonly model: (pose: Pose) => Part;
  readonly size: number;
  readonly stance: Pose;
  /** Laid over the stance. */
  readonly gait: Motion;
  readonly windUp: Pose;
  readonly strike: Pose;
  readonly special: Action;
  readonly recoil: Pose;
  readonly fallen: Pose;
}

/** At full size one boss would take a fifth of the texture budget. */
const MAGNIFIED = 1.35;

/** The clips that every enemy has, and `special`. */
export function bossAtlas(boss: Boss): Atlas {
  const { stance, gait, windUp, strike, recoil, fallen } = boss;
  const model = (pose: Pose): Part => group(boss.model(pose)).scaled(boss.size / MAGNIFIED);
  const acted = (poses: Action): Clip => {
    const motion = keyframes(...poses.map((pose, frame) => [frame / 3, pose] as const));
    return unitAction(4, (time) => model(motion(time)));
  };
  const tensed = blend(stance, windUp, 1.1);
  const clips = {
    idle: unitLoop(4, (time) =>
      model(combine(stance, breathe(time), { swell: 0.1 + 0.1 * wave(time) })),
    ),
    ...late('idle', {
      walk: unitLoop(6, (time) => model(combine(stance, gait(time)))),
      ready: unitLoop(2, (time) => model(time > 0 ? tensed : windUp)),
      attack: acted([windUp, tensed, strike, blend(strike, stance, 0.35)]),
      special: acted(boss.special),
      hurt: unitAction(1, () => model(recoil)),
      die: unitAction(3, (time) => model(blend(recoil, fallen, time))),
    }),
  };
  return {
    ...FIGURE_ENCODING,
    frameBudget: MINION_FRAME_BUDGET,
    magnified: MAGNIFIED,
    clips: prefixed(boss.name, clips),
  };
}
