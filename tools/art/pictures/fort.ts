import type { Picture } from '../kit/definitions';
import { breathe } from '../models/people/gaits';
import { knight } from '../models/people/knight';

export default { size: [360, 280], model: () => knight(breathe(0), 'drawn') } satisfies Picture;
