import type { ClipName } from '../../../platform/art/generated/index';
import type { Point } from '../../../systems/core/point';

/** One part of a label: a picture, a number or both, on a plate or bare. */
export interface Chip {
  readonly icon?: ClipName;
  readonly iconTint?: number;
  /** Which of the clip's views to show. */
  readonly iconView?: number;
  /** For a picture with more detail than a sign. It may overflow its plate. */
  readonly isIconLarge?: boolean;
  /** With no plate, it is small and on the picture's corner. */
  readonly text?: string;
  readonly plate?: { readonly clip: ClipName; readonly tint: number };
}

/** A row of chips that belongs to one thing on the board. */
export interface Label {
  /** The top of that thing, in world pixels. */
  readonly anchor: Point;
  readonly chips: readonly Chip[];
  /** 1 if left out. */
  readonly scale?: number;
}

const rounded = (tint: number): Chip['plate'] => ({ clip: 'sign/roundPlate', tint });

export const PLATES = {
  friend: rounded(0x2f7fe8),
  enemy: { clip: 'sign/pointedPlate', tint: 0x9a3fd6 },
  /** Harm from the horde, from the order in hand, and from the fort's weapons. */
  threat: rounded(0xf5333a),
  order: rounded(0xff9a1f),
  weapons: rounded(0xe0b020),
  healing: rounded(0x2fb560),
  find: rounded(0x2fa060),
  wall: rounded(0xe9e2f4),
  note: rounded(0x4a3d78),
} as const satisfies Record<string, Chip['plate']>;
