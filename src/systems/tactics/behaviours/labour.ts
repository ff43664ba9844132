import type { Machine } from '../../core/stateMachine';
import { ticksIn } from '../../core/time';
import type { Activity } from '../units';
import type { Behaviour, Offer } from './behaviour';
import type { BuildingSighting, Listener } from './listener';
import { hasArrived, isBlocked, walking, walkTo, type Walk } from './walk';

type State = 'going' | 'working' | 'done';

interface Memory {
  readonly building: number;
  ticksWorked: number;
  walk: Walk;
}

interface Labour {
  readonly urgency: number;
  readonly going: Activity;
  readonly working: Activity;
  readonly needs: (building: BuildingSighting) => boolean;
  /** How many workers come to one building by themselves. */
  readonly crew: (building: BuildingSighting) => number;
  readonly work: (unit: Listener, building: number, ticksWorked: number) => void;
}

const LONG_WALK_TICKS = ticksIn(4);

function offerOf(unit: Listener, buildings: BuildingSighting[]): Offer<Memory> | undefined {
  const nearest = unit.nearest(buildings);
  if (!nearest) return undefined;
  const { id, cost } = nearest;
  return {
    cost,
    claim: id,
    memory: { building: id, ticksWorked: 0, walk: walkTo({ beside: id }) },
  };
}

/** The others would finish before it got there, or it would before one of them did. */
function isInVain(unit: Listener, { cost, memory }: Offer<Memory>): boolean {
  const site = unit.building(memory.building);
  if (!site?.hasWorks) return false;
  const { workLeft, claims, farthestClaim } = site;
  return (
    workLeft < claims * unit.ticksToWalk(cost) ||
    workLeft < claims * unit.ticksToWalk(farthestClaim - cost)
  );
}

/** A worker that has gone a long way for a load does not walk all the way back without it. */
function wouldWasteTrip(unit: Listener, { cost }: Offer<Memory>): boolean {
  if (!unit.isOutGathering() || unit.ticksToWalk(cost) <= LONG_WALK_TICKS) return false;
  const store = unit.nearest(unit.buildings().filter((building) => building.store));
  return store !== undefined && unit.ticksToWalk(store.cost) > LONG_WALK_TICKS;
}

/** The shape of every job on a building: go to it, and work until it needs no more. */
export function labour({
  urgency,
  going,
  working,
  needs,
  crew,
  work,
}: Labour): Behaviour<State, Memory> {
  const isFinished = (unit: Listener, memory: Memory): boolean => {
    const building = unit.building(memory.building);
    return !building || !needs(building);
  };
  const machine: Machine<State, Memory, Listener> = {
    start: 'going',
    states: {
      going: walking(going, [
        { to: 'done', when: isFinished },
        { to: 'done', when: isBlocked },
        { to: 'working', when: hasArrived },
      ]),
      working: {
        action(unit, memory) {
          unit.show(working);
          unit.swingAt(memory.building);
          work(unit, memory.building, ++memory.ticksWorked);
        },
        transitions: [
          { to: 'done', when: isFinished },
          {
            to: 'going',
            when: (unit, { building }) => !unit.isBeside(building),
            action: (_unit, memory) => (memory.walk = walkTo({ beside: memory.building })),
          },
        ],
      },
      done: {},
    },
  };
  return {
    roles: ['worker'],
    urgency,
    machine,
    isCalledFor: (unit) => unit.buildings().some(needs),
    seek(unit) {
      const sites = unit.buildings().filter((site) => needs(site) && site.claims < crew(site));
      if (sites.length === 0) return undefined;
      // A full pack is delivered first, if it can be.
      if (unit.pack().full && unit.nearestStore() !== undefined) return undefined;
      const nearest = offerOf(unit, sites);
      const untended = sites.filter(({ claims }) => claims === 0);
      const offer = nearest && isInVain(unit, nearest) ? offerOf(unit, untended) : nearest;
      return offer && wouldWasteTrip(unit, offer) ? undefined : offer;
    },
    obey(unit, target) {
      const building = unit.building(target);
      return building && needs(building) ? offerOf(unit, [building]) : undefined;
    },
  };
}
