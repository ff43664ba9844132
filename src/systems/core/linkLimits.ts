/** Of a whole link. Static hosts take 8 kB, so the game writes none longer than the first, and reads none longer than the second. */
export const LINK_LIMITS = { written: 7500, read: 16_000 };
