import type { Atlas } from '../../kit/definitions';
import { heroAtlas } from '../../models/people/heroClips';
import { RANGER } from '../ranger';

export default heroAtlas(RANGER, 'tunic') satisfies Atlas;
