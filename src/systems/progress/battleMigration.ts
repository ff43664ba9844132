import * as v from 'valibot';
import { holding } from '../effects/held';

// Release 1 kept each upgrade, armour and status as a field of its own. Names are spelled out here,
// so that later changes to the tables cannot change how an old battle is read.
const Flag = v.boolean();
const FullHealth = v.optional(v.number());

const OldBattle = v.looseObject({
  boons: v.optional(v.record(v.string(), v.number()), {}),
  effects: v.optional(v.never()),
  heroes: v.array(
    v.looseObject({
      fullHealth: FullHealth,
      loadout: v.optional(v.looseObject({ armour: v.string() }), { armour: 'mail' }),
    }),
  ),
  enemies: v.array(v.looseObject({ pinned: Flag, stunned: Flag })),
  buildings: v.array(v.looseObject({ fullHealth: FullHealth, frozen: Flag })),
  agenda: v.array(v.looseObject({ kind: v.string() })),
});

/** Full health was stored, and now follows from the effects. */
function withoutFullHealth(thing: object): object {
  return Object.fromEntries(Object.entries(thing).filter(([name]) => name !== 'fullHealth'));
}

/** A stored battle in today's shape. One that is in it already, or is damaged, is left as it is. */
export function migrateBattle(stored: unknown): unknown {
  const old = v.safeParse(OldBattle, stored);
  if (!old.success) return stored;
  const { boons, heroes, enemies, buildings, agenda, ...battle } = old.output;
  return {
    ...battle,
    effects: holding(boons),
    // Each strike had a beat of its own.
    agenda: agenda.map((beat) =>
      beat.kind === 'strike' ? { kind: 'volley', enemies: [beat.enemy] } : beat,
    ),
    heroes: heroes.map(({ loadout: { armour, ...throwables }, ...hero }) => ({
      ...withoutFullHealth(hero),
      effects: holding({ [armour]: 1 }),
      throwables,
    })),
    enemies: enemies.map(({ pinned, stunned, ...enemy }) => ({
      ...enemy,
      effects: holding({ pinned: Number(pinned), stunned: Number(stunned) }),
    })),
    buildings: buildings.map(({ frozen, ...building }) => ({
      ...withoutFullHealth(building),
      effects: holding({ frozen: Number(frozen) }),
    })),
  };
}
