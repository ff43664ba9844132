import type { Icons } from '../kit/definitions';
import { PAINT } from '../kit/palette';
import { BLOATER_BELLY, bloaterHead } from '../models/horde/bloater';
import { bruteHead } from '../models/horde/brute';
import { climberHead } from '../models/horde/climber';
import { shamblerHead } from '../models/horde/shambler';
import { shieldbearerHead, TABARD } from '../models/horde/shieldbearer';
import { spitterHead } from '../models/horde/spitter';
import { sprinterHead } from '../models/horde/sprinter';
import { knightHead } from '../models/people/knight';
import { portrait } from '../models/people/portrait';
import { RANGER_GREEN, rangerHead } from '../models/people/ranger';
import { wardenHead } from '../models/people/warden';
import { workerHead } from '../models/people/worker';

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
