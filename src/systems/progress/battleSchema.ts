// A battle as it is stored. Objects are strict, so a field that is missing here fails the tests
// instead of being dropped from saves. A new field needs a default, for battles already saved.
import * as v from 'valibot';
import { ROAD_FEATS } from '../catalog/crossing';
import { ENEMY_KINDS } from '../catalog/enemies';
import { HERO_KINDS } from '../catalog/heroes';
import { FIRST_VERSION } from '../catalog/version';
import { SIDES } from '../core/compass';
import { keysOf } from '../core/lists';
import type { Battle } from '../tactics/battle';
import { BEHAVIOURS } from '../tactics/behaviours/registry';
import { ACTION_KINDS } from '../tactics/content/actions';
import { BUILDING_KINDS } from '../tactics/content/buildings';
import { DIFFICULTIES } from '../tactics/content/difficulties';
import { BOON_IDS } from '../tactics/content/effects/boons';
import { EFFECT_IDS } from '../tactics/content/effects/index';
import { PATCH_KINDS } from '../tactics/content/patches';
import { DEPOSITS, RESOURCES, SALVAGE } from '../tactics/content/resources';
import { THROWABLES } from '../tactics/loadout';
import { AIMS, FIRST_OFFERS } from '../tactics/mission';
import { GROUNDS, type Cell } from '../tactics/terrain/board';
import { ACTIVITIES } from '../tactics/units';
import { migrateBattle } from './battleMigration';
import { ArrivalSchema } from './packedWaves';

const Amount = v.pipe(v.number(), v.finite());
const Flag = v.boolean();
const Id = v.nullable(Amount);
const PLACE = { x: Amount, y: Amount };
const THING = { ...PLACE, id: Amount };
const TIMED = { elapsed: Amount, duration: Amount };
const Point = v.strictObject(PLACE);
const Goods = v.strictObject({ wood: Amount, stone: Amount });
const Side = v.picklist(SIDES);
const Action = v.picklist(ACTION_KINDS);
const BuildingKind = v.picklist(BUILDING_KINDS);
const EnemyKind = v.picklist(ENEMY_KINDS);
const SalvageKind = v.picklist(keysOf(SALVAGE));

const Boon = v.picklist(BOON_IDS);
const Effects = v.array(v.strictObject({ id: v.picklist(EFFECT_IDS), stacks: Amount }));
const Throwables = v.strictObject(v.entriesFromList(THROWABLES, v.optional(Amount, 0)));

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
  kind: v.picklist(HERO_KINDS),
  health: Amount,
  effects: Effects,
  throwables: Throwables,
  abilities: v.optional(v.strictTuple([Action, Action])),
  drawn: Flag,
  carrying: v.array(SalvageKind),
  spent: v.strictObject({
    stance: Flag,
    move: Flag,
    action: Flag,
    cells: v.optional(Amount),
    encore: v.optional(Flag),
  }),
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
  effects: Effects,
  stalled: Flag,
  isRaised: v.optional(Flag),
});

const Building = v.strictObject({
  ...THING,
  kind: BuildingKind,
  facing: Side,
  built: Flag,
  tier: v.picklist([0, 1]),
  health: Amount,

  works: v.nullable(v.strictObject({ points: Amount, total: Amount, cost: Goods })),
  paid: Goods,
  effects: Effects,
});

const Chronicle = v.strictObject({
  ...v.entriesFromList(['kills', 'boardKills', 'wagers', 'turnKills', 'bestTurn'], Amount),
  damage: v.record(v.picklist([...HERO_KINDS, ...BUILDING_KINDS]), Amount),
  lastStriker: v.nullable(EnemyKind),
  orders: v.nullable(v.string()),
});

const Shot = v.strictObject({ building: Amount, at: Point, targets: v.array(Amount) });

const Beat = v.variant('kind', [
  v.strictObject({
    kind: v.picklist(['dusk', 'marks', 'strikes', 'roundEnd', 'nightEnd']),
  }),
  v.strictObject({
    kind: v.literal('hordeMove'),
    unplanned: v.optional(v.array(Amount)),
    hasSettled: v.optional(Flag),
  }),
  v.strictObject({ kind: v.literal('heroMove'), hero: Amount, stops: v.optional(v.array(Point)) }),
  v.strictObject({ kind: v.literal('action'), hero: Amount, action: Action, at: Point }),
  v.strictObject({ kind: v.literal('weapons'), shots: v.array(Shot) }),
  v.strictObject({ kind: v.literal('volley'), enemies: v.array(Amount) }),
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

const TodaysBattle = v.strictObject({
  difficulty: v.picklist(keysOf(DIFFICULTIES)),
  landings: v.array(v.strictObject({ ...PLACE, name: v.string(), nest: v.optional(Flag) })),
  buildable: v.array(BuildingKind),
  aim: v.picklist(AIMS),
  boat: v.nullable(v.strictObject({ ...THING, kind: v.literal('boat'), bells: Amount })),
  foundingWorkers: Amount,
  effects: Effects,
  board: Amount,
  ticks: Amount,
  nextId: Amount,

  phase: v.picklist(['day', 'night']),
  defeat: v.null(),
  day: Amount,
  daylightTicks: Amount,
  round: Amount,
  marching: v.optional(Flag, false),
  agenda: v.array(Beat),
  beatTicks: Amount,
  waves: v.array(v.array(ArrivalSchema)),
  endlessSeed: v.nullable(v.string()),
  version: v.optional(Amount, FIRST_VERSION),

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
  salvage: v.array(v.strictObject({ ...THING, kind: SalvageKind, buried: v.optional(Amount) })),
  stumps: v.optional(v.array(Point), () => []),
  patches: v.optional(
    v.array(v.strictObject({ ...PLACE, kind: v.picklist(PATCH_KINDS), left: v.optional(Amount) })),
    () => [],
  ),
  boons: v.optional(
    v.nullable(
      v.strictObject({
        seed: v.string(),
        from: v.picklist(FIRST_OFFERS),
        deck: v.optional(v.array(Boon)),
        pool: v.optional(v.array(Boon)),
      }),
    ),
    null,
  ),
  shifts: v.optional(v.array(v.strictObject({ ...PLACE, level: Amount, left: Amount })), () => []),
  road: v.optional(v.strictObject(v.entriesFromList(ROAD_FEATS, Amount))),
  chronicle: v.optional(Chronicle),
  offer: v.optional(v.array(Boon), () => []),
  wager: v.optional(
    v.nullable(v.strictObject({ boon: Boon, arrivals: v.array(ArrivalSchema) })),
    null,
  ),
});

export const BattleSchema: v.GenericSchema<unknown, StoredBattle> = v.pipe(
  v.unknown(),
  v.transform(migrateBattle),
  TodaysBattle,
);
