export const PATCH_KINDS = ['oiled', 'burning', 'iced'] as const;
export type PatchKind = (typeof PATCH_KINDS)[number];

export const FIRE = {
  /** Each round, to a burning enemy or a hero on burning ground. */
  damage: 1,
  /** To whoever stands in oil as it catches. */
  flare: 3,
  /** How long ground burns. */
  rounds: 2,
};

/** Half-cells that the horde loses on each oiled cell. */
export const OIL_TOLL = 2;
