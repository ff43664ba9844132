import { DEPOSITS, type DepositKind } from '../content/resources';
import type { Activity, IdleReason } from '../units';
import { defineBehaviour, URGENCY, type Offer } from './behaviour';
import type { DepositSighting, Listener } from './listener';
import { hasArrived, isBlocked, walking, walkTo, type Walk } from './walk';

type State =
  'deciding' | 'toDeposit' | 'working' | 'findingStore' | 'toStore' | 'handedOver' | 'done';

interface Memory {
  readonly deposit: number;
  readonly kind: DepositKind;
  /** The player chose this deposit, so the wood–stone split does not apply. */
  readonly ordered: boolean;
  store: number;
  ticksWorked: number;
  walk: Walk;
}

const ACTIVITIES: Record<DepositKind, { going: Activity; working: Activity }> = {
  tree: { going: 'toTree', working: 'chopping' },
  rock: { going: 'toRock', working: 'quarrying' },
};

const hasRoom = ({ kind, claims }: DepositSighting): boolean => claims < DEPOSITS[kind].room;
const isGone = (unit: Listener, { deposit }: Memory): boolean => !unit.isDeposit(deposit);

function offerOf(
  unit: Listener,
  nearest: { id: number; cost: number } | undefined,
  ordered: boolean,
): Offer<Memory> | undefined {
  const kind = nearest && unit.deposit(nearest.id)?.kind;
  if (!nearest || !kind) return undefined;
  const { id, cost } = nearest;
  const walk = walkTo({ beside: id });
  return {
    cost,
    claim: id,
    memory: { deposit: id, kind, ordered, store: 0, ticksWorked: 0, walk },
  };
}

/** The nearest free deposit of the resource that the split wants. */
function wantedOffer(unit: Listener): Offer<Memory> | undefined {
  const wanted = unit.wantedResource();
  const suits = (deposit: DepositSighting): boolean =>
    DEPOSITS[deposit.kind].resource === wanted && hasRoom(deposit);
  return offerOf(unit, unit.nearestDeposit(suits), false);
}

function seek(unit: Listener): Offer<Memory> | IdleReason {
  if (!unit.canReach(unit.buildings().filter(({ store }) => store))) return 'noStore';
  const offer = wantedOffer(unit) ?? offerOf(unit, unit.nearestDeposit(hasRoom), false);
  if (offer) return offer;
  const store = unit.pack().amount > 0 ? unit.nearestStore() : undefined;
  if (store !== undefined) {
    // With nothing left to gather, the last part-load still goes home.
    const walk = walkTo({ beside: store });
    return {
      cost: 0,
      memory: { deposit: 0, kind: 'tree', ordered: false, store, ticksWorked: 0, walk },
    };
  }
  return unit.canReachDeposit() ? 'allTaken' : 'nothingToGather';
}

function mustUnload(unit: Listener, memory: Memory): boolean {
  const { resource, amount, full } = unit.pack();
  const isOtherResource = resource !== DEPOSITS[memory.kind].resource;
  return full || (amount > 0 && (isOtherResource || isGone(unit, memory)));
}

function isWantedElsewhere(unit: Listener, { ordered, deposit }: Memory): boolean {
  if (ordered) return false;
  return (wantedOffer(unit)?.claim ?? deposit) !== deposit;
}

/** Go to the deposit, work until the pack is full, go to the nearest store, hand over, again. */
export const gather = defineBehaviour<State, Memory>({
  roles: ['worker'],
  urgency: URGENCY.chore,
  seek,
  obey(unit, target) {
    const pointed = unit.deposit(target);
    return pointed && offerOf(unit, unit.nearest([pointed]), true);
  },
  machine: {
    start: 'deciding',
    states: {
      deciding: {
        transitions: [
          { to: 'findingStore', when: mustUnload },
          { to: 'done', when: isGone },
          {
            to: 'toDeposit',
            action: (_unit, memory) => (memory.walk = walkTo({ beside: memory.deposit })),
          },
        ],
      },
      toDeposit: walking(
        ({ kind }) => ACTIVITIES[kind].going,
        [
          { to: 'deciding', when: isGone },
          { to: 'working', when: hasArrived },
          { to: 'done', when: isBlocked },
        ],
      ),
      working: {
        action(unit, memory) {
          unit.show(ACTIVITIES[memory.kind].working);
          unit.swingAt(memory.deposit);
          memory.ticksWorked++;
          if (memory.ticksWorked % DEPOSITS[memory.kind].ticks === 0) unit.takeFrom(memory.deposit);
        },
        transitions: [
          {
            to: 'deciding',
            when: (unit, memory) => unit.pack().full || !unit.isBeside(memory.deposit),
          },
        ],
      },
      findingStore: {
        transitions: [
          { to: 'done', when: (unit) => unit.nearestStore() === undefined },
          {
            to: 'toStore',
            action(unit, memory) {
              memory.store = unit.nearestStore() ?? 0;
              memory.walk = walkTo({ beside: memory.store });
            },
          },
        ],
      },
      toStore: walking<State, Memory>('hauling', [
        { to: 'findingStore', when: (unit, { store }) => !unit.building(store) },
        { to: 'findingStore', when: isBlocked },
        { to: 'handedOver', when: hasArrived, action: (unit) => unit.handOver() },
      ]),
      handedOver: { transitions: [{ to: 'done', when: isWantedElsewhere }, { to: 'deciding' }] },
      done: {},
    },
  },
});
