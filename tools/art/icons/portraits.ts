import type { Icons, Still } from '../kit/definitions';
import { PAINT, type Paint } from '../kit/palette';
import { group, type Part } from '../kit/part';
import { dome } from '../kit/shapes';
import { sunlit } from '../kit/stills';
import { shamblerHead } from '../models/horde/shambler';
import { knightHead } from '../models/people/knight';
import { combine, type FullPose } from '../models/people/pose';
import { workerHead } from '../models/people/worker';

function portrait(head: (pose: FullPose) => Part, shoulders: Paint): Still {
  const bust = (): Part =>
    group(head(combine()), dome(shoulders, 0.29, 0.14).scaled(1, 1, 0.65).at(0, -0.11, 0));
  return sunlit(bust, 4, -16);
}

export default {
  knight: portrait(knightHead, PAINT.blue),
  worker: portrait(workerHead, PAINT.orange),
  shambler: portrait(shamblerHead, PAINT.purple),
} satisfies Icons;
