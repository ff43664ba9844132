// An expedition as it is stored. A new field needs a default, for those already saved.
import * as v from 'valibot';
import { ROAD_FEATS } from '../catalog/crossing';
import { ENEMY_KINDS } from '../catalog/enemies';
import { HERO_KINDS } from '../catalog/heroes';
import { hashText } from '../core/random';
import { JsonText } from '../core/schemas';
import { COMPANY_IDS } from '../expedition/companies';
import { NIGHTS_BY_LEG, STAGES, type Expedition } from '../expedition/expedition';
import { ACTION_KINDS } from '../tactics/content/actions';
import { BUILDING_KINDS } from '../tactics/content/buildings';
import { BOON_IDS } from '../tactics/content/effects/boons';
import { TOP_RANK } from '../tactics/content/effects/ranks';
import { Count } from './count';
import type { StoredExpedition } from './expeditionRecords';

const Hero = v.picklist(HERO_KINDS);
const Action = v.picklist(ACTION_KINDS);
const Abilities = v.strictTuple([Action, Action]);
const Blueprint = v.picklist(BUILDING_KINDS);
const Boon = v.picklist(BOON_IDS);

const Prize = v.variant('kind', [
  v.strictObject({ kind: v.literal('blueprint'), blueprint: Blueprint }),
  v.strictObject({ kind: v.literal('recruit'), hero: Hero, workers: Count }),
  v.strictObject({ kind: v.literal('boon'), boon: Boon }),
  v.strictObject({ kind: v.literal('repairs'), health: Count }),
  v.strictObject({ kind: v.literal('supplies'), wood: Count, stone: Count }),
  v.strictObject({ kind: v.literal('workers'), workers: Count }),
]);

const Leg = v.strictObject({
  choice: v.picklist([0, 1]),
  forks: v.array(v.strictObject({ safe: Prize, bold: Prize })),
  reward: v.optional(Prize),
  runner: Hero,
  run: v.optional(v.strictObject({ inputs: v.string(), tick: Count, hasLessons: v.boolean() })),
  road: v.optional(
    v.strictObject({
      feats: v.strictObject(v.entriesFromList(ROAD_FEATS, Count)),
      struck: Count,
      bold: v.array(v.boolean()),
      byCaravan: v.boolean(),
    }),
  ),
  island: v.optional(
    v.strictObject({
      ...v.entriesFromList(['nights', 'kills', 'bestTurn', 'built'], Count),
      damage: v.record(v.union([Hero, Blueprint]), Count),
    }),
  ),
});

const ExpeditionSchema: v.GenericSchema<unknown, Expedition> = v.strictObject({
  seed: v.string(),
  version: Count,
  company: v.picklist(COMPANY_IDS),
  rank: v.pipe(Count, v.maxValue(TOP_RANK)),
  heroes: v.pipe(v.array(v.strictObject({ kind: Hero, abilities: Abilities })), v.nonEmpty()),
  blueprints: v.array(Blueprint),
  boons: v.array(Boon),
  keepDamage: Count,
  stage: v.picklist(STAGES),
  legs: v.pipe(v.array(Leg), v.nonEmpty(), v.maxLength(NIGHTS_BY_LEG.length)),
  swap: v.optional(v.strictObject({ hero: Hero, before: Abilities })),
  fall: v.optional(
    v.strictObject({
      defeat: v.picklist(['keep', 'beacon', 'heroes', 'late', 'gaveUp']),
      striker: v.nullable(v.picklist(ENEMY_KINDS)),
    }),
  ),
});

type Packed = Pick<StoredExpedition, 'company' | 'leg' | 'stage' | 'state' | 'checksum'>;

/** Throws on one that could not be read back. */
export function packExpedition(expedition: Expedition): Packed {
  const state = JSON.stringify(v.parse(ExpeditionSchema, expedition));
  const { company, legs, stage } = expedition;
  return { company, leg: legs.length - 1, stage, state, checksum: hashText(state) };
}

/** Undefined if it is damaged. */
export function unpackExpedition({ state, checksum }: Packed): Expedition | undefined {
  const read = v.safeParse(v.pipe(JsonText, ExpeditionSchema), state);
  return read.success && hashText(state) === checksum ? read.output : undefined;
}
