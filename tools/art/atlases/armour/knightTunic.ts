import type { Atlas } from '../../kit/definitions';
import { heroAtlas } from '../../models/people/heroClips';
import { KNIGHT } from '../knight';

export default heroAtlas(KNIGHT, 'tunic') satisfies Atlas;
