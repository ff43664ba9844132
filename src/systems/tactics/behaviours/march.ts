import type { Point } from '../../core/point';
import { defineBehaviour, URGENCY } from './behaviour';
import { hasArrived, isBlocked, walking, walkTo, type Walk } from './walk';

interface Memory {
  walk: Walk;
}

export function marchTo(firstWaypoint: Point): Memory {
  return { walk: walkTo({ cell: firstWaypoint }) };
}

/** Walks through the unit's waypoints in order, passing over any that has been cut off. */
export const march = defineBehaviour<'going' | 'atWaypoint' | 'done', Memory>({
  roles: ['hero', 'worker'],
  urgency: URGENCY.order,
  machine: {
    start: 'going',
    states: {
      going: walking('walking', [
        { to: 'atWaypoint', when: hasArrived, action: (unit) => unit.passWaypoint() },
        { to: 'atWaypoint', when: isBlocked, action: (unit) => unit.passWaypoint() },
      ]),
      atWaypoint: {
        transitions: [
          { to: 'done', when: (unit) => !unit.nextWaypoint() },
          {
            to: 'going',
            action(unit, memory) {
              const cell = unit.nextWaypoint();
              if (cell) memory.walk = walkTo({ cell });
            },
          },
        ],
      },
      done: {},
    },
  },
});
