import { ticksIn } from '../../core/time';

export type PowerUp = 'magnet' | 'shield' | 'double' | 'dash' | 'wings';

/**
 * How many ticks each lasts. Those that carry the hero past hazards last to the end of their
 * segment instead: the road is clear there, so they never drop anyone into a trap.
 */
export const POWER_UP_SPANS: Readonly<Record<PowerUp, number | 'segment'>> = {
  magnet: ticksIn(12),
  shield: ticksIn(20),
  double: ticksIn(15),
  dash: 'segment',
  wings: 'segment',
};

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
