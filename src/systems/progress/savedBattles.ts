import * as v from 'valibot';
import { HERO_KINDS } from '../catalog/heroes';
import { hashText } from '../core/random';
import { Count } from './count';
import { HaulSchema } from './haul';

/** How many glances, and how many finished battles, are kept: enough to reload each open tab. */
const MOST_PASSING = 3;

const Text = v.optional(v.string());
const Flag = v.optional(v.boolean());
const Names = v.array(v.string());

const RewardSchema = v.object({
  gems: Count,
  stars: v.optional(v.array(v.boolean())),
  /** The runner who joins for this win. */
  recruit: v.optional(v.picklist(HERO_KINDS)),
});

/** What a session knows of a battle that the rules do not. */
const NotesSchema = v.object({
  reward: RewardSchema,
  /** The ids of the goals done in it, for its result. */
  goals: Names,
  bestToBeat: v.optional(Count),
  /** What its lesson has taught so far, if it has one. */
  skills: v.optional(Names),
});

const SavedBattleSchema = v.object({
  id: v.string(),
  /** Counts its saves, so that a tab can tell when another has played on. */
  revision: Count,
  /** The address that starts it afresh. */
  route: v.object({
    mode: v.optional(v.picklist(['tactics', 'expedition', 'siege']), 'tactics'),
    map: Text,
    v: Text,
    seed: Text,
    show: Text,
    challenge: Text,
    size: Text,
    region: Text,
    difficulty: Text,
  }),
  name: v.string(),
  day: Count,
  isNight: v.boolean(),
  /** A glance is a battle that was opened but not played, so it may be dropped. */
  isGlance: Flag,
  /** It is lost, but there is a way back: an undo, or its morning. */
  isLost: Flag,
  /** In milliseconds since 1970. */
  savedAt: v.optional(Count),
  /** The haul that it began with. */
  haul: v.optional(HaulSchema),
  notes: v.optional(NotesSchema),
  /** As `packBattle` writes it. */
  state: v.string(),
  /** Its last dawn, which a defeat can go back to. */
  morning: v.optional(v.object({ day: Count, state: v.string() })),
  /** Finds damage to either state without the tactics rules at hand. */
  checksum: Count,
});

export const SavedBattlesSchema = v.optional(v.array(SavedBattleSchema), () => []);

export type SavedBattle = v.InferOutput<typeof SavedBattleSchema>;
export type BattleNotes = v.InferOutput<typeof NotesSchema>;
export type Reward = v.InferOutput<typeof RewardSchema>;

type Unsealed = Omit<SavedBattle, 'checksum'>;

interface BattleLists {
  /** Unfinished: the last played first, and then the glances. */
  battles: SavedBattle[];
  /** The last few that ended, so that a reload shows the result again. */
  finished: SavedBattle[];
}

function checksumOf({ state, morning }: Unsealed): number {
  return hashText(state + (morning?.state ?? ''));
}

export function isSoundBattle(stored: unknown): boolean {
  const { success, output } = v.safeParse(SavedBattleSchema, stored);
  return success && checksumOf(output) === output.checksum;
}

/** The unfinished ones that stand alone. An expedition's is reached through its expedition. */
export function looseBattles({ battles }: Readonly<BattleLists>): SavedBattle[] {
  return battles.filter(({ route }) => route.mode !== 'expedition');
}

export function findBattle(save: Readonly<BattleLists>, id?: string): SavedBattle | undefined {
  const hasId = (battle: SavedBattle): boolean => battle.id === id;
  return save.battles.find(hasId) ?? save.finished.find(hasId);
}

/** Whether the stored battle has been played on, finished or erased since that revision. */
export function hasMovedOn(
  save: Readonly<BattleLists>,
  { id, revision, isGlance }: Pick<SavedBattle, 'id' | 'revision' | 'isGlance'>,
): boolean {
  const stored = findBattle(save, id);
  // A glance may be pushed out while its tab is still open.
  return stored ? stored.revision !== revision : revision > 0 && !isGlance;
}

export function dropBattle(save: BattleLists, id: string): void {
  save.battles = save.battles.filter((battle) => battle.id !== id);
}

/** A battle that was played is never pushed out. A glance gives way to any later visit to its island. */
export function keepBattle(save: BattleLists, battle: Unsealed): void {
  const { map, seed } = battle.route;
  const others = save.battles.filter(
    ({ id, isGlance, route }) =>
      id !== battle.id && !(isGlance && route.map === map && route.seed === seed),
  );
  const all = [{ ...battle, checksum: checksumOf(battle) }, ...others];
  save.battles = [
    ...all.filter(({ isGlance }) => !isGlance),
    ...all.filter(({ isGlance }) => isGlance).slice(0, MOST_PASSING),
  ];
}

export function finishBattle(save: BattleLists, battle: Unsealed): void {
  dropBattle(save, battle.id);
  const sealed = { ...battle, checksum: checksumOf(battle) };
  const others = save.finished.filter(({ id }) => id !== battle.id);
  save.finished = [sealed, ...others].slice(0, MOST_PASSING);
}
