import type { Battle, Shot } from '../battle';
import { middleOf } from '../building/footprint';
import { markedCells } from '../combat/marks';
import { resolveStrike, strikeOrder } from '../combat/strikes';
import { throwsStrike } from '../combat/strikeShapes';
import { landShots, planShots } from '../combat/weapons';
import { createCombat } from '../effects/createCombat';
import { buildingStats, enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { byId, cellOf } from '../lookup';
import { beginPose } from '../movement/body';

// What follows the heroes' turn: the weapons fire together, then the marked strikes land in order.

export const WEAPON_TICKS = 28;
const SHOT_TICKS = 20;
const STRIKE_TICKS = 24;
const BOSS_STRIKE_TICKS = 48;
const SPIT_TICKS = 18;
/** A breath after a blow, before the next. */
const AFTERMATH_TICKS = 8;

export function endTurn(battle: Battle): void {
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
  if (battle.beatTicks === release + SHOT_TICKS) landShots(battle, shots, events);
  return battle.beatTicks >= release + SHOT_TICKS + AFTERMATH_TICKS * 2;
}

/** Gives each striker that has survived the weapons a beat of its own. */
export function queueStrikes(battle: Battle, events: Events): boolean {
  createCombat(battle, events).fireForAll('weaponsFired');
  const strikes = strikeOrder(battle).map(({ id }) => ({ kind: 'strike' as const, enemy: id }));
  battle.agenda.splice(1, 0, ...strikes);
  return true;
}

export function playStrike(battle: Battle, enemyId: number, events: Events): boolean {
  const enemy = byId(battle.enemies, enemyId);
  if (!enemy) return true;
  const stats = enemyStats(battle, enemy);
  const { boss } = stats;
  const ticks = boss ? BOSS_STRIKE_TICKS : STRIKE_TICKS;
  const release = ticks / 2;
  const flight = throwsStrike(stats) && !boss ? SPIT_TICKS : 0;
  if (battle.beatTicks === 0) beginPose(enemy, boss ? 'special' : 'strike', ticks);
  if (flight > 0 && battle.beatTicks === release) {
    for (const to of markedCells(battle, enemy)) {
      events.push({
        type: 'shot',
        shooter: enemy.id,
        missile: 'spit',
        from: cellOf(enemy),
        to,
        ticks: flight,
      });
    }
  }
  if (battle.beatTicks === release + flight) resolveStrike(battle, enemy, events);
  return battle.beatTicks >= release + flight + (boss ? release : AFTERMATH_TICKS);
}
