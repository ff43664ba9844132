/** The pixels to a metre at which each family of sprites is baked. The baker reads these too. */
export const BAKED_SCALE = { hero: 88, actor: 68, scenery: 52, isle: 30 } as const;

/** The headings, in degrees to the right of the camera's, at which wide hazards are baked. */
export const BAKED_HEADINGS = [-20, -10, 0, 10, 20] as const;

/** Scenery is baked again, this much larger, for big screens. */
export const FINE_FACTOR = 2;
