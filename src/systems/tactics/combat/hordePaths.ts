import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { baseEnemyStats } from '../effects/stats';
import { effectsOfElite } from '../elites';
import { cellOf, waveTonight } from '../lookup';
import type { Arrival } from '../mission';
import { straightPath } from '../terrain/range';
import { flowFieldsOf } from './flowFields';
import { tunnelEnd } from './tunnels';

export interface HordePath extends Omit<Arrival, 'round'> {
  readonly cells: Point[];
  /** Everyone who will come this way. */
  readonly arrivals: readonly Arrival[];
}

/** The cells from a landing to what an enemy makes for. Fliers and diggers go straight. */
export function routeFromLanding(
  battle: Battle,
  approach: ReturnType<typeof flowFieldsOf>,
  { kind, elite, landing }: Omit<Arrival, 'round'>,
): Point[] {
  const at = itemAt(battle.landings, landing);
  const { flies, burrows } = baseEnemyStats(kind);
  const walk = approach({ kind, effects: effectsOfElite(elite) }).routeFrom(at);
  const end = burrows ? tunnelEnd(battle, at, () => true) : flies && walk.at(-1);
  return [cellOf(at), ...(end ? straightPath(at, end) : walk)];
}

/** The route of each sort of enemy from each landing that it uses tonight. An elite may go its own way. */
export function pathsTonight(battle: Battle): HordePath[] {
  const approach = flowFieldsOf(battle);
  const wave = waveTonight(battle);
  return battle.landings.flatMap((_, landing) => {
    const sorts = new Map<string, Arrival[]>();
    for (const arrival of wave.filter((each) => each.landing === landing)) {
      const key = `${arrival.kind} ${arrival.elite?.badge ?? ''} ${arrival.elite?.rank ?? 0}`;
      const alike = sorts.get(key) ?? [];
      alike.push(arrival);
      sorts.set(key, alike);
    }
    return [...sorts.values()].map((arrivals) => {
      const { kind, elite } = itemAt(arrivals, 0);
      const cells = routeFromLanding(battle, approach, { kind, elite, landing });
      return { landing, kind, elite, arrivals, cells };
    });
  });
}
