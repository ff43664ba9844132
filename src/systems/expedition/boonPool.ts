import { poolOf } from '../catalog/version';
import { createStream, shuffled } from '../core/random';
import { BOONS, type Boon } from '../tactics/content/effects/boons';
import { FAMILIES } from '../tactics/content/effects/boons/boon';
import { COMPANIES } from './companies';
import type { Charter } from './expedition';

const SHARE_OF_OTHERS = 0.4;

/**
 * The boons that an expedition can deal: all of its company's family, and two fifths of each other.
 * So few boons can be counted on, and one that was passed over is likely to come round again.
 */
export function boonPoolOf({ seed, version, company }: Charter): Boon[] {
  const random = createStream(seed, 'boon pool');
  const own = BOONS[COMPANIES[company].boon].family;
  return FAMILIES.flatMap((family) => {
    const boons = shuffled(
      random,
      poolOf(BOONS, version).filter((boon) => BOONS[boon].family === family),
    );
    return family === own ? boons : boons.slice(0, Math.floor(boons.length * SHARE_OF_OTHERS));
  });
}
