import { BUILDING_VIEWS } from '../kit/cameras';
import type { Atlas } from '../kit/definitions';
import { standing } from '../kit/tacticsClips';
import { bell } from '../models/props/bell';
import { sailboat } from '../models/props/sailboat';

export default {
  clips: {
    // Named like the other things that a hero carries.
    'props/bell': standing(() => bell().turned(0, 30)),
    'bell/boat': standing(() => sailboat().scaled(1.25), { views: BUILDING_VIEWS }),
  },
} satisfies Atlas;
