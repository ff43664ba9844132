import type { Picture } from '../kit/definitions';
import { armSwing, stride } from '../models/people/gaits';
import { knight } from '../models/people/knight';

export default {
  size: [360, 280],
  model: () => knight({ ...stride(0.25, 1.4), ...armSwing(0.25) }, 'drawn'),
} satisfies Picture;
