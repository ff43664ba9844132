import type { RoundForecast } from '../../app/tactics/BattlePreview';
import type { Point } from '../../systems/core/point';
import { eliteOf } from '../../systems/tactics/elites';
import type { Unit } from '../../systems/tactics/units';
import { marksIn } from './markOutcome';
import { COLOUR } from './palette';

// An outline is a picture drawn in one flat colour, several times over, a little to each side.

/** In label pixels. */
export const OUTLINE_WIDTH = 1.7;
export const OUTLINE_OFFSETS: readonly Point[] = [0, 60, 120, 180, 240, 300].map((degrees) => ({
  x: Math.cos((degrees * Math.PI) / 180),
  y: Math.sin((degrees * Math.PI) / 180),
}));

const NONE: readonly number[] = [];

/** A fighter's outlines at night, from the inside out: blue for a hero, gold for an elite, red for one about to hit. */
export function outlinesOf(unit: Unit, forecast: RoundForecast): readonly number[] {
  if (forecast.battle.phase !== 'night' || unit.role === 'worker' || unit.health <= 0) return NONE;
  if (unit.role === 'hero') return [COLOUR.friendOutline];
  const hits = unit.mark && marksIn(forecast).get(unit.id)?.outcome === 'hits';
  if (eliteOf(unit)) return hits ? [COLOUR.elite, COLOUR.danger] : [COLOUR.elite];
  return hits ? [COLOUR.danger] : NONE;
}
