import type { Icons } from '../../kit/definitions';
import { PAINT } from '../../kit/palette';
import { KNIGHT_OUTFITS } from '../../models/people/knight';
import { BLUED } from '../../models/people/plate';
import { portrait } from '../../models/people/portrait';
import { RANGER_GREEN, RANGER_OUTFITS } from '../../models/people/ranger';
import { WARDEN_OUTFITS } from '../../models/people/warden';

/** Those in mail are on the title's sheet. */
export default {
  knightTunic: portrait(KNIGHT_OUTFITS.tunic.head, PAINT.blue),
  knightPlate: portrait(KNIGHT_OUTFITS.plate.head, BLUED),
  rangerTunic: portrait(RANGER_OUTFITS.tunic.head, RANGER_GREEN),
  rangerPlate: portrait(RANGER_OUTFITS.plate.head, BLUED),
  wardenTunic: portrait(WARDEN_OUTFITS.tunic.head, PAINT.teal),
  wardenPlate: portrait(WARDEN_OUTFITS.plate.head, BLUED),
} satisfies Icons;
