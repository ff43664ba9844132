import { ticksIn } from '../../core/time';

export const POWER_UPS = ['magnet', 'shield', 'double', 'dash', 'wings'] as const;

export type PowerUp = (typeof POWER_UPS)[number];

/** Shuffled and dealt to the end, again and again. What spares the hero a hazard is the rarer. */
export const POWER_UP_DECK: readonly PowerUp[] = [
  'magnet',
  'magnet',
  'double',
  'double',
  'shield',
  'dash',
  'wings',
];

export const POWER_UP_WARNING_TICKS = ticksIn(2);
