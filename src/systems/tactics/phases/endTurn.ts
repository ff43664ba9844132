import type { Battle, Shot } from '../battle';
import { middleOf } from '../building/footprint';
import { markedCells } from '../combat/marks';
import { resolveStrike, volleysOf } from '../combat/strikes';
import { throwsStrike } from '../combat/strikeShapes';
import { landShots, planShots } from '../combat/weapons';
import { createCombat } from '../effects/createCombat';
import { buildingStats, enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { scorchHeroes } from '../ground/cover';
import { byId, cellOf } from '../lookup';
import { beginPose } from '../movement/body';
import type { Enemy } from '../units';

// What follows the heroes' turn: the weapons fire together, then the marked strikes land in volleys.

export const WEAPON_TICKS = 28;
const SHOT_TICKS = 20;
const STRIKE_TICKS = 24;
const BOSS_STRIKE_TICKS = 48;
const SPIT_TICKS = 18;
/** A breath after a blow, before the next. */
const AFTERMATH_TICKS = 8;

export function endTurn(battle: Battle): void {
  // A slide still under way would make the horde's move hang on how soon the turn was ended.
  if (!battle.marching) for (const enemy of battle.enemies) enemy.step = null;
  battle.agenda.push(
    { kind: 'weapons', shots: planShots(battle) },
    { kind: 'strikes' },
    { kind: 'roundEnd' },
  );
}

export function playWeapons(battle: Battle, shots: readonly Shot[], events: Events): boolean {
  if (shots.length === 0) return true;
  const release = WEAPON_TICKS / 2;
  for (const shot of shots) {
    if (battle.beatTicks === 0) events.push({ type: 'aimed', building: shot.building });
    const building =
      battle.beatTicks === release ? byId(battle.buildings, shot.building) : undefined;
    const missile = building && buildingStats(battle, building).weapon?.missile;
    if (building && missile) {
      const from = middleOf(building);
      events.push({
        type: 'shot',
        shooter: building.id,
        missile,
        from,
        to: shot.at,
        ticks: SHOT_TICKS,
      });
    }
  }
  if (battle.beatTicks === release + SHOT_TICKS) landShots(createCombat(battle, events), shots);
  return battle.beatTicks >= release + SHOT_TICKS + (battle.marching ? 0 : AFTERMATH_TICKS * 2);
}

/** Queues the strikes of those who have survived the weapons. */
export function queueStrikes(battle: Battle, events: Events): boolean {
  const combat = createCombat(battle, events);
  combat.fireForAll('weaponsFired');
  scorchHeroes(combat);
  const volleys = volleysOf(battle).map((volley) => ({
    kind: 'volley' as const,
    enemies: volley.map(({ id }) => id),
  }));
  battle.agenda.splice(1, 0, ...volleys);
  return true;
}

/** Every blow of a volley lands on one tick, so those that are thrown set off first. */
export function playVolley(battle: Battle, ids: readonly number[], events: Events): boolean {
  const strikers = ids.flatMap((id) => byId(battle.enemies, id) ?? []);
  if (strikers.length === 0) return true;
  const isBoss = strikers.some((enemy) => enemyStats(battle, enemy).boss);
  const spits = (enemy: Enemy): boolean => !isBoss && throwsStrike(enemyStats(battle, enemy));
  const ticks = isBoss ? BOSS_STRIKE_TICKS : STRIKE_TICKS;
  const release = ticks / 2;
  const flight = strikers.some(spits) ? SPIT_TICKS : 0;

  for (const enemy of strikers.filter(({ mark }) => mark !== null)) {
    if (battle.beatTicks === (spits(enemy) ? 0 : flight))
      beginPose(enemy, isBoss ? 'special' : 'strike', ticks);
    if (spits(enemy) && battle.beatTicks === release) {
      const spit = {
        type: 'shot',
        shooter: enemy.id,
        missile: 'spit',
        from: cellOf(enemy),
        ticks: flight,
      } as const;
      for (const to of markedCells(battle, enemy)) events.push({ ...spit, to });
    }
    if (battle.beatTicks === release + flight && enemy.health > 0)
      resolveStrike(battle, enemy, events);
  }
  return battle.beatTicks >= release + flight + (isBoss ? release : AFTERMATH_TICKS);
}
