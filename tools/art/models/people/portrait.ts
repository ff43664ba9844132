import type { Still } from '../../kit/definitions';
import type { Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { dome } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { combine, type FullPose } from './pose';

export function portrait(head: (pose: FullPose) => Part, shoulders: Paint): Still {
  const bust = (): Part =>
    group(head(combine()), dome(shoulders, 0.29, 0.14).scaled(1, 1, 0.65).at(0, -0.11, 0));
  return sunlit(bust, 4, -16);
}
