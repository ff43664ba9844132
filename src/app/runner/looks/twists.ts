import type { IconName } from '../../../platform/art/generated/icons';
import type { Twist } from '../../../systems/runner/content/twists';

interface TwistLook {
  readonly icon: IconName;
  /** Takes the place of the region's light and haze. Whatever stands on the road stays lit. */
  readonly sky?: { readonly light: number; readonly haze: number };
}

export const TWIST_LOOKS: Readonly<Record<Twist, TwistLook>> = {
  night: { icon: 'moon', sky: { light: 0x7c84cc, haze: 0x1e1c50 } },
  stampede: { icon: 'sprinter' },
  crumbling: { icon: 'twist-crumbling' },
  gusts: { icon: 'twist-gusts' },
  barrage: { icon: 'twist-barrage' },
  fever: { icon: 'coin' },
};
