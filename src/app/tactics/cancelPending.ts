import type { BuildMode } from './BuildMode';
import type { Conductor } from './Conductor';
import type { Orders } from './Orders';

/** Lets go of whatever is being placed or aimed. Says whether there was anything. */
export function cancelPending({
  conductor,
  orders,
  buildMode,
}: {
  readonly conductor: Conductor;
  readonly orders: Orders;
  readonly buildMode: BuildMode;
}): boolean {
  const wasPending = buildMode.isActive || orders.isUnderWay;
  orders.cancel();
  conductor.refuse(undefined);
  buildMode.leave();
  return wasPending;
}
