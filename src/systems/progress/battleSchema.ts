// A battle as it is stored. Objects are strict, so a field that is missing here fails the tests
// instead of being dropped from saves. A new field needs a default, for battles already saved.
import * as v from 'valibot';
import { SIDES } from '../core/compass';
import { keysOf } from '../core/lists';
import type { Battle } from '../tactics/battle';
import { BEHAVIOURS } from '../tactics/behaviours/registry';
import { ACTIONS } from '../tactics/content/actions';
import { BOON_AMOUNTS } from '../tactics/content/boons';
import { BUILDINGS } from '../tactics/content/buildings';
import { DIFFICULTIES } from '../tactics/content/difficulties';
import { ENEMIES } from '../tactics/content/enemies';
import { HEROES } from '../tactics/content/heroes';
import { DEPOSITS, RESOURCES, SALVAGE } from '../tactics/content/resources';
import { AIMS } from '../tactics/mission';
import { GROUNDS, type Cell } from '../tactics/terrain/board';
import { ACTIVITIES } from '../tactics/units';
import { LoadoutSchema } from './loadouts';

const Amount = v.pipe(v.number(), v.finite());
const Flag = v.boolean();
const Id = v.nullable(Amount);
const PLACE = { x: Amount, y: Amount };
const THING = { ...PLACE, id: Amount };
const TIMED = { elapsed: Amount, duration: Amount };
const Point = v.strictObject(PLACE);
const Goods = v.strictObject({ wood: Amount, stone: Amount });
const Side = v.picklist(SIDES);
const Action = v.picklist(keysOf(ACTIONS));
const BuildingKind = v.picklist(keysOf(BUILDINGS));
const EnemyKind = v.picklist(keysOf(ENEMIES));
const SalvageKind = v.picklist(keysOf(SALVAGE));

const BODY = {
  ...THING,
  facing: Amount,
  step: v.nullable(v.strictObject({ ...TIMED, from: Point, forced: Flag })),
  path: v.array(Point),
  pose: v.nullable(
    v.strictObject({
      ...TIMED,
      name: v.union([Action, v.picklist(['draw', 'sheathe', 'strike', 'special'])]),
    }),
  ),
};

/** What a behaviour remembers is its own business, so that is left to the checksum. */
const Job = v.pipe(
  v.strictObject({
    behaviour: v.string(),
    run: v.strictObject({ state: v.string(), memory: v.unknown() }),
    ordered: Flag,
    claim: Id,
  }),
  v.check(({ behaviour, run }) => run.state in (BEHAVIOURS[behaviour]?.machine.states ?? {})),
);

const FRIEND = { ...BODY, job: Job, activity: v.picklist(ACTIVITIES), waypoints: v.array(Point) };

const Hero = v.strictObject({
  ...FRIEND,
  role: v.literal('hero'),
  kind: v.picklist(keysOf(HEROES)),
  health: Amount,
  fullHealth: v.optional(Amount),
  loadout: v.optional(LoadoutSchema),
  drawn: Flag,
  carrying: v.array(SalvageKind),
  spent: v.strictObject({ stance: Flag, move: Flag, action: Flag }),
  readyIn: v.record(Action, Amount),
});

const Worker = v.strictObject({
  ...FRIEND,
  role: v.literal('worker'),
  kind: v.literal('worker'),
  pack: v.strictObject({ resource: v.picklist(RESOURCES), amount: Amount }),
});

const Enemy = v.strictObject({
  ...BODY,
  role: v.literal('enemy'),
  kind: EnemyKind,
  landing: Amount,
  health: Amount,
  mark: v.nullable(Point),
  pinned: Flag,
  stalled: Flag,
  stunned: Flag,
});

const Building = v.strictObject({
  ...THING,
  kind: BuildingKind,
  facing: Side,
  built: Flag,
  tier: v.picklist([0, 1]),
  health: Amount,
  fullHealth: v.optional(Amount),
  works: v.nullable(v.strictObject({ points: Amount, total: Amount, cost: Goods })),
  paid: Goods,
  frozen: Flag,
});

const Shot = v.strictObject({ building: Amount, at: Point, targets: v.array(Amount) });

const Beat = v.variant('kind', [
  v.strictObject({
    kind: v.picklist(['dusk', 'hordeMove', 'marks', 'strikes', 'roundEnd', 'nightEnd']),
  }),
  v.strictObject({ kind: v.literal('heroMove'), hero: Amount }),
  v.strictObject({ kind: v.literal('action'), hero: Amount, action: Action, at: Point }),
  v.strictObject({ kind: v.literal('weapons'), shots: v.array(Shot) }),
  v.strictObject({ kind: v.literal('strike'), enemy: Amount }),
]);

export const CellSchema: v.GenericSchema<unknown, Cell> = v.strictObject({
  ground: v.picklist(GROUNDS),
  level: Amount,
  ramp: v.nullable(Side),
  height: Amount,
  steepness: Amount,
  building: Id,
  deposit: Id,
  passage: v.picklist(['all', 'friends', 'none']),
});

/** Its board is the index of one that is stored apart, as battles share boards. */
export type StoredBattle = Omit<Battle, 'board'> & { board: number };

export const BattleSchema: v.GenericSchema<unknown, StoredBattle> = v.strictObject({
  difficulty: v.picklist(keysOf(DIFFICULTIES)),
  landings: v.array(v.strictObject({ ...PLACE, name: v.string(), nest: v.optional(Flag) })),
  buildable: v.array(BuildingKind),
  aim: v.picklist(AIMS),
  boat: v.nullable(v.strictObject({ ...THING, kind: v.literal('boat'), bells: Amount })),
  foundingWorkers: Amount,
  boons: v.optional(v.record(v.picklist(keysOf(BOON_AMOUNTS)), Amount)),
  board: Amount,
  ticks: Amount,
  nextId: Amount,

  phase: v.picklist(['day', 'night']),
  defeat: v.null(),
  day: Amount,
  daylightTicks: Amount,
  round: Amount,
  agenda: v.array(Beat),
  beatTicks: Amount,
  waves: v.array(v.array(v.strictObject({ kind: EnemyKind, landing: Amount, round: Amount }))),
  endlessSeed: v.nullable(v.string()),

  stock: Goods,
  lost: Goods,
  stonePercent: Amount,
  gems: Amount,
  tally: v.strictObject({
    gathered: Amount,
    built: Amount,
    buildingsLost: Amount,
    slainByHeroes: Amount,
    slainOtherwise: Amount,
    heroesFallen: Amount,
    salvaged: Amount,
  }),

  heroes: v.array(Hero),
  workers: v.array(Worker),
  enemies: v.array(Enemy),
  buildings: v.array(Building),
  deposits: v.array(
    v.strictObject({ ...THING, kind: v.picklist(keysOf(DEPOSITS)), amount: Amount }),
  ),
  salvage: v.array(v.strictObject({ ...THING, kind: SalvageKind })),
});
