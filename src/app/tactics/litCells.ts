import { lastAnswer } from '../../systems/core/lastAnswer';
import { onceEach } from '../../systems/core/onceEach';
import type { Point } from '../../systems/core/point';
import { cellsInRange } from '../../systems/tactics/combat/heroActions';
import { actionStats } from '../../systems/tactics/effects/stats';
import { reachableCells } from '../../systems/tactics/movement/paths';
import { cellAt } from '../../systems/tactics/terrain/board';
import { hiddenCells, type HiddenCell } from './hiddenCells';
import type { Parts } from './parts';

type LitParts = Parts<'controller' | 'selection' | 'orders'>;

/** Drawing and picking both ask, many times between changes. */
const answersFor = onceEach(() => ({
  lit: lastAnswer<Point[]>(),
  hidden: lastAnswer<HiddenCell[]>(),
}));

/** At night: where the selected hero can walk, or aim. */
export function litCells({ controller, selection, orders }: LitParts): Point[] {
  const { battle } = controller;
  const { hero } = selection;
  const inputs = [
    controller.changes,
    hero,
    orders.aiming,
    orders.queued.length,
    orders.offered,
    orders.aiming && orders.stand,
  ];
  return answersFor(controller).lit(inputs, () => {
    if (!hero || battle.phase !== 'night' || !controller.takesOrders) return [];
    return orders.aiming
      ? cellsInRange(
          battle,
          orders.stand ?? orders.queued.at(-1) ?? hero,
          actionStats(battle, hero, orders.aiming),
        ).filter((cell) => cellAt(battle.board, cell).ground !== 'water')
      : reachableCells(battle, orders.readyHero ?? hero, orders.queued);
  });
}

/** Those that need a marker. A blow at one body is aimed at the body, so then there are none. */
export function hiddenLitCells(parts: LitParts & Parts<'camera'>): HiddenCell[] {
  const { controller, selection, orders, camera } = parts;
  const { battle } = controller;
  const lit = litCells(parts);
  return answersFor(controller).hidden([lit, camera.projection], () => {
    const { hero } = selection;
    const aimed = hero && orders.aiming && actionStats(battle, hero, orders.aiming);
    const isAtBody =
      aimed && aimed.area === 'cell' && aimed.damage + aimed.heals + aimed.repairs > 0;
    return isAtBody ? [] : hiddenCells(battle, camera.projection, lit);
  });
}
