import type { IconName } from '../../../platform/art/generated/icons';
import type { ClipName } from '../../../platform/art/generated/index';
import type { Badge } from '../../../systems/tactics/effects/badge';

/** The same medal, for the HUD and for the board. */
export const BADGE_LOOKS: Readonly<
  Record<Badge, { readonly icon: IconName; readonly clip: ClipName }>
> = {
  armoured: { icon: 'armoured', clip: 'badge/armoured' },
  swift: { icon: 'swift', clip: 'badge/swift' },
  rallying: { icon: 'rallying', clip: 'badge/rallying' },
};
