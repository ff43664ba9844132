import { BUILDING_VIEWS } from '../kit/cameras';
import { prefixed, type Atlas } from '../kit/definitions';
import { flying, standing } from '../kit/tacticsClips';
import { gem, GEM_FACETS } from '../models/props/gem';
import { chest, crate, logPile, stonePile } from '../models/props/goods';
import { hordeBoat } from '../models/props/hordeBoat';
import { bolt, boulder, spit } from '../models/props/missiles';
import { waypointFlag } from '../models/props/waypointFlag';
import { arrow } from '../models/props/weapons';
import { cornerPeg, rubble, timberYard } from '../models/props/worksite';

export default {
  clips: prefixed('props', {
    crate: standing(crate),
    chest: standing(chest),
    logs: standing(() => logPile().scaled(0.85)),
    stones: standing(stonePile),
    site: standing(timberYard),
    stake: standing(cornerPeg),
    rubble: standing(rubble),
    boat: standing(hordeBoat, { views: BUILDING_VIEWS }),
    flag: standing(({ time }) => waypointFlag(time), { frames: 4, loop: true }),
    arrow: flying(() => arrow().turned(0, 0, -90)),
    bolt: flying(() => bolt().turned(0, 0, -90)),
    boulder: flying(boulder),
    spit: flying(spit),
    gem: standing(({ time }) => gem().turned(0, (time * 360) / GEM_FACETS), {
      frames: 6,
      loop: true,
      grounded: false,
    }),
  }),
} satisfies Atlas;
