// What a health label says. `HealthLabels` decides what has one.

import { BUILDING_LOOKS } from '../../../app/tactics/looks/buildings';
import { STATUS_LOOKS } from '../../../app/tactics/looks/statuses';
import { onceEach } from '../../../systems/core/onceEach';
import type { Building } from '../../../systems/tactics/building/building';
import { structureOf } from '../../../systems/tactics/content/buildings';
import type { Status } from '../../../systems/tactics/effects/status';
import type { Events } from '../../../systems/tactics/events';
import { isEnemy, type Victim } from '../../../systems/tactics/victim';
import { PLATES, type Chip } from './label';

interface Toll {
  /** A blow that is blocked is here as 0. */
  readonly harmed: Map<number, number>;
  readonly healed: Map<number, number>;
  readonly statuses: Map<number, Status>;
  readonly burnt: Set<number>;
}

/** The harm, healing and statuses that some events bring to each thing. */
export const tollOf = onceEach((events: Events): Toll => {
  const toll: Toll = {
    harmed: new Map(),
    healed: new Map(),
    statuses: new Map(),
    burnt: new Set(),
  };
  for (const event of events) {
    if (event.type === 'statusApplied') toll.statuses.set(event.target, event.status);
    if (event.type === 'harmed' && event.harm.cause === 'fire') toll.burnt.add(event.target);
    if (event.type !== 'harmed' && event.type !== 'healed') continue;
    const amount = event.type === 'harmed' ? event.harm.amount : event.amount;
    toll[event.type].set(event.target, (toll[event.type].get(event.target) ?? 0) + amount);
  }
  return toll;
});

/** Its health, then what the order in hand and the end of the turn will do to it. */
export function healthChips(victim: Victim, order: Toll, ending: Toll): Chip[] {
  const { id, health } = victim;
  const healing = order.healed.get(id) ?? 0;
  const blows = [
    { amount: order.harmed.get(id), plate: isEnemy(victim) ? PLATES.order : PLATES.threat },
    { amount: ending.harmed.get(id), plate: isEnemy(victim) ? PLATES.weapons : PLATES.threat },
  ];
  const chips: Chip[] = [
    {
      icon: 'sign/heart',
      text: String(health),
      plate: isEnemy(victim) ? PLATES.enemy : PLATES.friend,
    },
  ];
  if (healing > 0) chips.push({ text: `+${healing}`, plate: PLATES.healing });
  let left = health + healing;
  for (const { amount, plate } of blows) {
    if (amount === undefined) continue;
    left -= amount;
    if (amount === 0) chips.push({ icon: 'marker/shield', plate });
    else chips.push({ text: `-${amount}`, icon: left <= 0 ? 'marker/skull' : undefined, plate });
  }
  const isBurnt = order.burnt.has(id) || ending.burnt.has(id);
  const status = order.statuses.get(id) ?? ending.statuses.get(id) ?? (isBurnt && 'burning');
  if (status && left > 0) chips.push({ icon: STATUS_LOOKS[status].clip, plate: PLATES.note });
  return chips;
}

/** A wall's view that is joined on two opposite sides. */
const STRAIGHT_WALL = 0b0101;

/** In a crowd a wall is hidden, so its label has its picture in place of its health. */
export function wallChip({ kind }: Building): Chip {
  return {
    icon: BUILDING_LOOKS[kind].clips.body,
    iconView: structureOf(kind).laidInLines ? STRAIGHT_WALL : 0,
    isIconLarge: true,
    plate: PLATES.wall,
  };
}
