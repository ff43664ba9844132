import { prefixed, type Atlas } from '../kit/definitions';
import { bank, cliff, turf } from '../painted/terrain/faces';
import { grass, road, rough, sand, verge } from '../painted/terrain/ground';
import { MARKERS } from '../painted/terrain/markers';

export default {
  openings: ['mission'],
  quality: 94,
  clips: {
    ...prefixed('terrain', { grass, rough, sand, road, verge, bank, cliff, turf }),
    ...prefixed('marker', MARKERS),
  },
} satisfies Atlas;
