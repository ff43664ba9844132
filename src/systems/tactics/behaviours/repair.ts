import { ticksIn } from '../../core/time';
import { defineBehaviour, URGENCY } from './behaviour';
import { labour } from './labour';

const TICKS_PER_HEALTH = ticksIn(1.5);

/** Repairs cost a worker's time, and no goods. */
export const repair = defineBehaviour(
  labour({
    urgency: URGENCY.upkeep,
    going: 'toRepair',
    working: 'repairing',
    needs: (building) => building.damaged,
    crew: () => 1,
    work(unit, building, ticksWorked) {
      if (ticksWorked % TICKS_PER_HEALTH === 0) unit.repair(building);
    },
  }),
);
