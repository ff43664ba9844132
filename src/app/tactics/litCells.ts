import { lastAnswer } from '../../systems/core/lastAnswer';
import { onceEach } from '../../systems/core/onceEach';
import type { Point } from '../../systems/core/point';
import { aimRefusal, cellsInRange } from '../../systems/tactics/combat/heroActions';
import { actionStats } from '../../systems/tactics/effects/stats';
import { reachableCells } from '../../systems/tactics/movement/paths';
import { cellAt } from '../../systems/tactics/terrain/board';
import type { Hero } from '../../systems/tactics/units';
import { hiddenCells, type HiddenCell } from './hiddenCells';
import type { Orders } from './Orders';
import type { Parts } from './parts';

type LitParts = Parts<'controller' | 'selection' | 'orders'>;

/** Drawing and picking both ask, many times between changes. */
const answersFor = onceEach(() => ({
  lit: lastAnswer<Point[]>(),
  hidden: lastAnswer<HiddenCell[]>(),
}));

const aimedFrom = (orders: Orders, hero: Hero): Point =>
  orders.stand ?? orders.queued.at(-1) ?? hero;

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
          aimedFrom(orders, hero),
          actionStats(battle, hero, orders.aiming),
        ).filter((cell) => cellAt(battle.board, cell).ground !== 'water')
      : reachableCells(battle, orders.readyHero ?? hero, orders.queued);
  });
}

/** Those that need a marker: not a cell where an action would do nothing, and none for a blow at one body. */
export function hiddenLitCells(parts: LitParts & Parts<'camera'>): HiddenCell[] {
  const { controller, selection, orders, camera } = parts;
  const { battle } = controller;
  const lit = litCells(parts);
  return answersFor(controller).hidden([lit, camera.projection], () => {
    const { hero } = selection;
    if (!hero || !orders.aiming) return hiddenCells(battle, camera.projection, lit);
    const aimed = actionStats(battle, hero, orders.aiming);
    if (aimed.area === 'cell' && aimed.damage + aimed.heals + aimed.repairs > 0) return [];
    const useful = lit.filter((cell) => !aimRefusal(battle, aimedFrom(orders, hero), aimed, cell));
    return hiddenCells(battle, camera.projection, useful);
  });
}
