import type { Atlas, Clip } from '../kit/definitions';
import type { Part } from '../kit/part';
import { flying } from '../kit/tacticsClips';
import { firepot, frostFlask, tonic } from '../models/props/supplies';

const thrown = (model: () => Part): Clip => flying(() => model().scaled(0.42));

export default {
  clips: {
    'props/firepot': thrown(firepot),
    'props/frostFlask': thrown(frostFlask),
    'props/tonic': thrown(tonic),
  },
} satisfies Atlas;
