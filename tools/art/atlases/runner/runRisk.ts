import { prefixed, type Atlas, type ModelClip } from '../../kit/definitions';
import { PAINT } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { sprinter } from '../../models/horde/sprinter';
import { skull } from '../../models/props/emblems';
import { blueprint, boonCard, recruit, repairs } from '../../models/props/journey';
import * as rewards from '../../models/runner/rewards';
import * as roamers from '../../models/runner/roamers';
import { clipOf, lifeSize, loopOf } from '../../models/runner/runnerClips';
import { charge, SENT_FLYING } from '../../models/runner/zombies';
import { swatch } from '../../painted/runner/ground';
import * as highRoads from '../../painted/runner/highRoads';

/** Tipped back, to face the camera. */
function floating(model: () => Part): ModelClip {
  return clipOf('hero', () => group(model()).turned(-26));
}

function boards(face: string, rim: string): ModelClip {
  const clip = clipOf('actor', ({ view }) => rewards.signBoard(face, rim, view ? 1 : -1));
  return { ...clip, views: [0, 0] };
}

/** What the forked road adds. Every run fetches it as it starts, and does not wait for it. */
export default {
  quality: 80,
  clips: prefixed('run', {
    cache: floating(rewards.cache),
    hoard: floating(rewards.hoard),
    star: floating(rewards.multiplierStar),
    ...prefixed('prize', {
      blueprint: floating(blueprint),
      boon: floating(boonCard),
      recruit: floating(recruit),
      repairs: floating(repairs),
    }),
    skull: floating(skull),
    'power/cleaver': floating(rewards.cleaver),
    'power/boots': floating(rewards.springBoots),
    'sign/post': clipOf('actor', rewards.signPost),
    'sign/safe': boards('#d6f7b8', PAINT.darkGreen),
    'sign/bold': boards('#7a3fc4', PAINT.yellow),

    hedgehog: loopOf('actor', 2, (time) => roamers.hedgehog(time + 0.25)),
    hornet: loopOf('actor', 2, roamers.hornet),
    mineCart: clipOf('actor', roamers.mineCart),
    keg: loopOf('actor', 4, roamers.keg),
    icicles: clipOf('actor', roamers.icicles),
    penguin: loopOf('actor', 2, roamers.penguin),
    firepot: loopOf('actor', 3, roamers.firepot),
    bomb: loopOf('actor', 3, roamers.bomb),
    sprinter: loopOf('actor', 6, (time) => lifeSize(sprinter(charge(time)))),
    'sprinter-down': clipOf('actor', () => lifeSize(sprinter(SENT_FLYING))),

    'meadow/roof': swatch(112, 112, highRoads.wagonRoof),
    'meadow/wall': swatch(96, 96, highRoads.wagonSide),
    'canyon/roof': swatch(112, 112, highRoads.aqueductChannel),
    'canyon/wall': swatch(96, 96, highRoads.aqueductArch),
    'frost/roof': swatch(112, 112, highRoads.rampartWalk),
    'frost/wall': swatch(96, 96, highRoads.rampartWall),
  }),
} satisfies Atlas;
