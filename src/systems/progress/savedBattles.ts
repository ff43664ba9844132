import * as v from 'valibot';
import { hashText } from '../core/random';
import { Count } from './count';

const MOST_BATTLES = 5;

const Text = v.optional(v.string());

const SavedBattleSchema = v.pipe(
  v.object({
    id: v.string(),
    /** Counts its saves, so that a tab can tell when another has played on. */
    revision: Count,
    /** The address that starts it afresh. */
    route: v.object({ map: Text, seed: Text, size: Text, region: Text, difficulty: Text }),
    name: v.string(),
    day: Count,
    isNight: v.boolean(),
    /** As `packBattle` writes it. The checksum finds damage without the tactics rules at hand. */
    state: v.string(),
    checksum: Count,
  }),
  v.check(({ state, checksum }) => hashText(state) === checksum),
);

/** Unfinished battles, the last played first. */
export const SavedBattlesSchema = v.optional(v.array(SavedBattleSchema), () => []);

export type SavedBattle = v.InferOutput<typeof SavedBattleSchema>;

interface Holder {
  battles: SavedBattle[];
}

export function dropBattles(save: Holder, isDropped: (battle: SavedBattle) => boolean): void {
  save.battles = save.battles.filter((battle) => !isDropped(battle));
}

/** Stores a battle's next revision. Refuses if the last has been replaced, finished or erased. */
export function keepBattle(save: Holder, battle: Omit<SavedBattle, 'checksum'>): boolean {
  const stored = save.battles.find(({ id }) => id === battle.id);
  if ((stored?.revision ?? 0) !== battle.revision - 1) return false;
  const others = save.battles.filter((other) => other !== stored);
  save.battles = [{ ...battle, checksum: hashText(battle.state) }, ...others].slice(
    0,
    MOST_BATTLES,
  );
  return true;
}
