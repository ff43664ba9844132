import { defineBehaviour, URGENCY } from './behaviour';
import { labour, SWING_TICKS } from './labour';

const TICKS_PER_HEALTH = SWING_TICKS * 2;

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
