// A siege's orders as text: one JSON array each, of when it was given, its type and its fields.
import * as v from 'valibot';
import { SIDES } from '../../core/compass';
import { keysOf } from '../../core/lists';
import type { Point } from '../../core/point';
import { JsonText, wholeBetween } from '../../core/schemas';
import type { Battle } from '../battle';
import { ACTION_KINDS } from '../content/actions';
import { BUILDING_KINDS } from '../content/buildings';
import { BOON_IDS } from '../content/effects/boons';
import type { Command } from './command';

/** Each day's ticks start from a multiple of this, so that time spent thinking at night changes nothing. */
const TICKS_A_DAY = 1_000_000;
/** Well beyond any island's side. */
const FURTHEST_CELL = 99;
const MOST_WAYPOINTS = 64;

const Id = wholeBetween(-1, TICKS_A_DAY);
const Axis = wholeBetween(-FURTHEST_CELL, FURTHEST_CELL);
const Place = v.pipe(
  v.strictTuple([Axis, Axis]),
  v.transform(([x, y]) => ({ x, y })),
);
const Flag = v.pipe(
  v.picklist([0, 1]),
  v.transform((flag) => flag === 1),
);
const Kind = v.picklist(BUILDING_KINDS);

/** Each command's fields, in the order that they are written. */
const FIELDS: {
  readonly [Type in Command['type']]: Record<
    Exclude<keyof (Command & { type: Type }), 'type'>,
    v.GenericSchema
  >;
} = {
  move: { unit: Id, queue: Flag, waypoints: v.pipe(v.array(Place), v.maxLength(MOST_WAYPOINTS)) },
  work: { unit: Id, target: Id },
  stance: { hero: Id, drawn: Flag },
  act: { hero: Id, action: v.picklist(ACTION_KINDS), at: Place },
  lift: { hero: Id, salvage: Id },
  drop: { hero: Id },
  build: { kind: Kind, at: Place, facing: v.picklist(SIDES) },
  buildLine: { kind: Kind, from: Place, to: Place },
  upgrade: { building: Id },
  sell: { building: Id },
  cancel: { building: Id },
  split: { stonePercent: wholeBetween(0, 100) },
  takeBoon: { boon: v.picklist(BOON_IDS) },
  callNight: { wager: Flag },
  endTurn: {},
};

/** By day it is the day and the ticks since its dawn. At night, time does not count. */
const When = v.union([
  v.strictTuple([wholeBetween(1, 99), wholeBetween(0, TICKS_A_DAY - 1)]),
  v.literal(0),
]);
const Entries = v.pipe(
  JsonText,
  v.array(v.tupleWithRest([When, v.picklist(keysOf(FIELDS))], v.unknown())),
);

export interface LoggedOrder {
  readonly command: Command;
  /** The battle's `ticks` when it was given, if that was by day. */
  readonly tick?: number;
}

function keepsOrders({ chronicle }: Battle): boolean {
  return typeof chronicle?.orders === 'string';
}

/** At dawn, in a battle that can be replayed. */
export function restartClock(battle: Battle): void {
  if (keepsOrders(battle)) battle.ticks = (battle.day - 1) * TICKS_A_DAY;
}

function written(field: unknown): unknown {
  if (Array.isArray(field)) return field.map(written);
  if (typeof field === 'object' && field) return [(field as Point).x, (field as Point).y];
  return typeof field === 'boolean' || field === undefined ? Number(field === true) : field;
}

/** Called as an order is about to be carried out. */
export function logOrder(battle: Battle, command: Command): void {
  const { chronicle, phase, day, ticks } = battle;
  if (typeof chronicle?.orders !== 'string') return;
  const fields = Object.keys(FIELDS[command.type]).map((name) =>
    written(Reflect.get(command, name)),
  );
  const when = phase === 'day' ? [day, ticks % TICKS_A_DAY] : 0;
  chronicle.orders += (chronicle.orders && ',') + JSON.stringify([when, command.type, ...fields]);
}

/** Undefined if the text is no log. Whether the rules would take its orders, only a replay can tell. */
export function readOrders(text: string): LoggedOrder[] | undefined {
  const entries = v.safeParse(Entries, `[${text}]`);
  if (!entries.success) return undefined;
  const orders: LoggedOrder[] = [];
  for (const [when, type, ...values] of entries.output) {
    const schemas: v.ObjectEntries = FIELDS[type];
    const named = Object.fromEntries(
      Object.keys(schemas).map((name, index) => [name, values[index]]),
    );
    const fields = v.safeParse(v.object(schemas), named);
    if (!fields.success) return undefined;
    const command = { type, ...fields.output } as Command;
    orders.push(when ? { command, tick: (when[0] - 1) * TICKS_A_DAY + when[1] } : { command });
  }
  return orders;
}
