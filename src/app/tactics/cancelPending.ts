import type { BuildMode } from './BuildMode';
import type { BattleController } from './BattleController';
import type { Orders } from './Orders';

/** Lets go of whatever is being placed or aimed. Says whether there was anything. */
export function cancelPending({
  controller,
  orders,
  buildMode,
}: {
  readonly controller: BattleController;
  readonly orders: Orders;
  readonly buildMode: BuildMode;
}): boolean {
  const wasPending = buildMode.isActive || orders.isUnderWay;
  orders.cancel();
  controller.refuse(undefined);
  buildMode.leave();
  return wasPending;
}
