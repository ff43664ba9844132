import type { IconName } from '../../../platform/art/generated/icons';
import type { ClipName } from '../../../platform/art/generated/index';
import type { PatchKind } from '../../../systems/tactics/content/patches';
import type { BurstName } from './look';

export interface PatchLook {
  readonly icon: IconName;
  /** Seen from above, with a view for each set of sides on which it joins its like. */
  readonly clip: ClipName;
  /** It stands on the cell, and lights the ground around. */
  readonly flames?: ClipName;
  /** As it is laid. */
  readonly burst: BurstName;
}

export const PATCH_LOOKS: Readonly<Record<PatchKind, PatchLook>> = {
  oiled: { icon: 'patch-oiled', clip: 'patch/oiled', burst: 'oil' },
  burning: {
    icon: 'patch-burning',
    clip: 'patch/burning',
    flames: 'patch/flames',
    burst: 'embers',
  },
  iced: { icon: 'patch-iced', clip: 'patch/iced', burst: 'frost' },
};
