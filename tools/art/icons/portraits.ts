import type { Icons, Still } from '../kit/definitions';
import { PAINT, type Paint } from '../kit/palette';
import { group, type Part } from '../kit/part';
import { dome } from '../kit/shapes';
import { sunlit } from '../kit/stills';
import { BLOATER_BELLY, bloaterHead } from '../models/horde/bloater';
import { bruteHead } from '../models/horde/brute';
import { climberHead } from '../models/horde/climber';
import { shamblerHead } from '../models/horde/shambler';
import { shieldbearerHead, TABARD } from '../models/horde/shieldbearer';
import { spitterHead } from '../models/horde/spitter';
import { sprinterHead } from '../models/horde/sprinter';
import { knightHead } from '../models/people/knight';
import { combine, type FullPose } from '../models/people/pose';
import { RANGER_GREEN, rangerHead } from '../models/people/ranger';
import { wardenHead } from '../models/people/warden';
import { workerHead } from '../models/people/worker';

function portrait(head: (pose: FullPose) => Part, shoulders: Paint): Still {
  const bust = (): Part =>
    group(head(combine()), dome(shoulders, 0.29, 0.14).scaled(1, 1, 0.65).at(0, -0.11, 0));
  return sunlit(bust, 4, -16);
}

export default {
  knight: portrait(knightHead, PAINT.blue),
  ranger: portrait(rangerHead, RANGER_GREEN),
  warden: portrait(wardenHead, PAINT.white),
  worker: portrait(workerHead, PAINT.orange),
  shambler: portrait(shamblerHead, PAINT.purple),
  sprinter: portrait(sprinterHead, PAINT.red),
  brute: portrait(bruteHead, PAINT.darkRed),
  spitter: portrait(spitterHead, PAINT.darkPurple),
  climber: portrait(climberHead, PAINT.navy),
  shieldbearer: portrait(shieldbearerHead, TABARD),
  bloater: portrait(bloaterHead, BLOATER_BELLY),
} satisfies Icons;
