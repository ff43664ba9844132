import { prefixed, type Atlas } from '../../kit/definitions';
import { group } from '../../kit/part';
import { assembled } from '../../models/buildings/building';
import { KEEP } from '../../models/buildings/keep';
import { knight } from '../../models/people/knight';
import { worker } from '../../models/people/worker';
import { logPile, stonePile } from '../../models/props/goods';
import { doors, gatehouse, standard } from '../../models/runner/fort';
import { runnerCheer } from '../../models/runner/heroClips';
import { cheer, hail } from '../../models/runner/heroPoses';
import { clipOf, lifeSize, loopOf } from '../../models/runner/runnerClips';

/** What only the road to a fort needs. */
export default {
  clips: prefixed('run', {
    ...prefixed('cargo', {
      wood: clipOf('hero', () => group(logPile().scaled(2.7)).turned(0, -35)),
      stone: clipOf('hero', () => group(stonePile().scaled(3)).turned(0, -25)),
      survivor: loopOf('hero', 6, (time) => lifeSize(worker(hail(time)))),
    }),
    ...prefixed('fort', {
      gatehouse: clipOf('actor', gatehouse),
      doors: { ...clipOf('actor', ({ time }) => doors(time)), frames: 6 },
      standard: loopOf('actor', 6, standard),
      keep: clipOf('actor', () => group(assembled(KEEP, 0, 45).scaled(2.9))),
      survivor: loopOf('hero', 6, (time) => lifeSize(worker(cheer(time)))),
    }),
    'knight/cheer': runnerCheer(knight),
  }),
} satisfies Atlas;
