import type { Atlas } from '../../kit/definitions';
import { heroAtlas } from '../../models/people/heroClips';
import { WARDEN } from '../warden';

export default heroAtlas(WARDEN, 'tunic') satisfies Atlas;
