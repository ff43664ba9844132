import type { Picture } from '../kit/definitions';
import { knightHead } from '../models/people/knight';
import { combine } from '../models/people/pose';

export default { size: [96, 96], pitch: 6, model: () => knightHead(combine()) } satisfies Picture;
