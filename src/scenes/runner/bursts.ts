import type { Burst } from '../drawing/Particles';

// Sizes are for a picture drawn at 50 pixels a metre.

export const FOOTFALL: Burst = {
  clip: 'fx/puff',
  count: 1,
  life: [0.25, 0.4],
  size: [0.2, 0.55],
  spread: [0.1, 0.4],
  rise: [0.4, 1.2],
  alpha: 0.75,
  spin: 2,
};
export const SKID: Burst = { ...FOOTFALL, size: [0.35, 0.85], spread: [0.4, 0.9], alpha: 0.85 };
export const LANDING: Burst = { ...SKID, count: 7, spread: [0.8, 1.3] };
export const IMPACT: Burst = {
  clip: 'fx/burst',
  count: 1,
  life: [0.2, 0.2],
  size: [1, 1.7],
  spin: 2,
};
export const DEBRIS: Burst = {
  clip: 'fx/chip',
  count: 12,
  life: [0.45, 0.7],
  size: [1, 0.7],
  spread: [1, 3],
  rise: [4, 9],
  gravity: 24,
  spin: 14,
};
export const STARS: Burst = {
  clip: 'fx/star',
  count: 6,
  life: [0.35, 0.55],
  size: [0.6, 0.3],
  tints: [0xffd84a, 0xfff1d4],
  spread: [1.2, 2.2],
  rise: [2, 5],
  gravity: 10,
  spin: 8,
};
export const TWINKLE: Burst = {
  clip: 'fx/spark',
  count: 3,
  life: [0.2, 0.35],
  size: [0.7, 0.2],
  tints: [0xffffff, 0xa8f4ff],
  spread: [0.4, 1],
  rise: [1, 3],
};
export const FANFARE: Burst = {
  ...TWINKLE,
  count: 16,
  life: [0.4, 0.6],
  size: [1.1, 0.3],
  spread: [1.5, 3],
};
export const SHOCKWAVE: Burst = { clip: 'fx/ring', count: 1, life: [0.35, 0.35], size: [0.4, 2] };
export const SPLASH: Burst = {
  clip: 'fx/drop',
  count: 26,
  life: [0.7, 1],
  size: [1.3, 0.8],
  spread: [0.8, 3],
  rise: [14, 22],
  gravity: 28,
};
export const CONFETTI: Burst = {
  clip: 'fx/star',
  count: 7,
  life: [0.9, 1.3],
  size: [0.45, 0.3],
  tints: [0xffd84a, 0xff7a70, 0x6fc4ff, 0xffffff],
  spread: [0.8, 2.6],
  rise: [5, 9],
  gravity: 11,
  spin: 9,
};
