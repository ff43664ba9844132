import { defineBehaviour, URGENCY } from './behaviour';
import type { Listener } from './listener';
import { hasArrived, isBlocked, walking, walkTo, type Walk } from './walk';

type State = 'fetching' | 'digging' | 'lifting' | 'carrying' | 'done';

interface Memory {
  readonly salvage: number;
  walk: Walk;
}

function lift(unit: Listener, { salvage }: Memory): void {
  unit.lift(salvage);
}

function headHome(unit: Listener, memory: Memory): void {
  memory.walk = walkTo({ beside: unit.keep() ?? 0 });
}

/** A hero fetches a piece of salvage, digs it out if need be, and carries it to the keep, which takes it on arrival. */
export const haul = defineBehaviour<State, Memory>({
  roles: ['hero'],
  urgency: URGENCY.order,
  obey(unit, target) {
    const nearest = unit.isSalvage(target) ? unit.nearest([{ id: target }]) : undefined;
    return (
      nearest && {
        cost: nearest.cost,
        memory: { salvage: target, walk: walkTo({ beside: target }) },
      }
    );
  },
  machine: {
    start: 'fetching',
    states: {
      fetching: walking<State, Memory>('toSalvage', [
        { to: 'done', when: (unit, { salvage }) => !unit.isSalvage(salvage) },
        { to: 'done', when: isBlocked },
        {
          to: 'digging',
          when: (unit, memory) => hasArrived(unit, memory) && unit.isBuried(memory.salvage),
        },
        { to: 'lifting', when: hasArrived, action: lift },
      ]),
      digging: {
        action(unit, { salvage }) {
          unit.show('digging');
          unit.dig(salvage);
        },
        transitions: [
          { to: 'lifting', when: (unit, { salvage }) => !unit.isBuried(salvage), action: lift },
        ],
      },
      lifting: { transitions: [{ to: 'carrying', action: headHome }] },
      carrying: walking('hauling', [
        { to: 'done', when: (unit) => !unit.isCarrying() },
        { to: 'done', when: isBlocked },
        { to: 'done', when: hasArrived },
      ]),
      done: {},
    },
  },
});
