import { defineBehaviour, URGENCY } from './behaviour';
import type { Listener } from './listener';
import { hasArrived, isBlocked, walking, walkTo, type Walk } from './walk';

interface Memory {
  readonly building: number;
  walk: Walk;
}

function goIn(unit: Listener, { building }: Memory): void {
  if (unit.building(building)?.store) unit.handOver();
  unit.goIndoors();
}

/** At dusk: run to the nearest roof, and stay in until morning. */
export const shelter = defineBehaviour<'running' | 'indoors' | 'done', Memory>({
  roles: ['worker'],
  urgency: URGENCY.survival,
  seek(unit) {
    if (!unit.isDuskNear()) return undefined;
    const roof = unit.nearest(unit.buildings().filter((building) => building.shelter));
    return (
      roof && { cost: roof.cost, memory: { building: roof.id, walk: walkTo({ beside: roof.id }) } }
    );
  },
  machine: {
    start: 'running',
    states: {
      running: walking('toShelter', [
        { to: 'done', when: (unit, { building }) => !unit.building(building) },
        { to: 'done', when: isBlocked },
        { to: 'indoors', when: hasArrived, action: goIn },
      ]),
      indoors: { transitions: [{ to: 'done', when: (unit) => !unit.isDuskNear() }] },
      done: {},
    },
  },
});
