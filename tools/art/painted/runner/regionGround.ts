import type { Clips } from '../../kit/definitions';
import type { Tints } from '../../kit/palette';
import type { Geology } from '../../models/runner/crags';
import type { Brush } from '../brushes';
import { cliff, kerb, laneSwatches, steps, swatch, turf } from './ground';

interface Ground {
  readonly paving: (tints: Tints, joint: string, growth: string) => Brush;
  readonly flagstones: Tints;
  readonly joint: string;
  readonly kerbstones: Tints;
  /** On the land's cover: broad patches, tufts, and small bright things. */
  readonly patch: string;
  readonly tuft: string;
  readonly flecks: Tints;
}

/** The swatches that every region has. */
export function regionGround({ rock, cover }: Geology, ground: Ground): Clips {
  const { paving, flagstones, joint, kerbstones, patch, tuft, flecks } = ground;
  return {
    ...laneSwatches('road', paving(flagstones, joint, patch), 4),
    ...laneSwatches('stairs', steps(flagstones, joint), 1),
    kerb: swatch(32, 96, kerb(kerbstones, joint)),
    verge: swatch(112, 112, turf(cover, patch, tuft, flecks), 3),
    cliff: swatch(96, 144, cliff(rock, cover), 3),
  };
}
