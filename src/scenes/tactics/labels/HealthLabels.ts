import type { BattlePreview } from '../../../app/tactics/BattlePreview';
import type { Parts } from '../../../app/tactics/parts';
import { placeOf, statureOf } from '../../../app/tactics/things';
import { samePoint, type Point } from '../../../systems/core/point';
import type { Battle } from '../../../systems/tactics/battle';
import { structureOf } from '../../../systems/tactics/content/buildings';
import { fullHealthOf } from '../../../systems/tactics/effects/stats';
import { eliteOf } from '../../../systems/tactics/elites';
import type { Events } from '../../../systems/tactics/events';
import { byId, standingHeroes } from '../../../systems/tactics/lookup';
import type { Unit } from '../../../systems/tactics/units';
import { isBuilding, isEnemy, type Victim } from '../../../systems/tactics/victim';
import { COLOUR } from '../palette';
import type { Stage } from '../Stage';
import { healthChips, tollOf, wallChip } from './healthChips';
import type { Chip, Label } from './label';
import { badgeChips } from './noticeLabels';

/** Why a thing has a label. The lowest choose their places first. */
const RANK = {
  ordered: 0,
  threatened: 1,
  selected: 2,
  hurt: 3,
  inRange: 4,
  wall: 5,
  shotAt: 6,
  badge: 7,
};
const MINOR_SCALE = 0.82;
/** With more than this many wounded by the weapons, their labels would hide them. */
const MOST_WOUNDS_IN_FULL = 2;
const DOOMED: Chip = { icon: 'marker/skull', iconTint: COLOUR.range };
const NO_EVENTS: Events = [];
/** World pixels for each thing that a hero carries on its head. */
const LOAD_HEIGHT = 34;

export type LabelParts = Parts<'controller' | 'camera' | 'selection' | 'orders' | 'pointer'>;

/** The lesser news takes less room: a wall shows only the blow, and so does one of many that the weapons will wound. What they will kill shows a skull. */
function fitted(
  victim: Victim,
  rank: number | undefined,
  numbers: Chip[],
  { isDoomed, isOneOfMany }: { isDoomed: boolean; isOneOfMany: boolean },
): Pick<Label, 'chips' | 'scale'> {
  if (rank === RANK.wall && isBuilding(victim))
    return { chips: [wallChip(victim), ...numbers.slice(1)] };
  const badges = isEnemy(victim) ? badgeChips(eliteOf(victim)) : [];
  if (rank !== RANK.shotAt) return { chips: [...badges, ...numbers] };
  if (isDoomed) return { chips: [DOOMED] };
  return {
    chips: [...badges, ...(isOneOfMany ? numbers.slice(1, 2) : numbers)],
    scale: MINOR_SCALE,
  };
}

/** Health as a number, only on what is selected, aimed at, threatened or hurt this turn. An elite always shows its badge. */
export class HealthLabels {
  private healthAtTurnStart = new Map<number, number>();

  beginTurn({ heroes, enemies, buildings }: Battle): void {
    const victims = [...heroes, ...enemies, ...buildings];
    this.healthAtTurnStart = new Map(victims.map(({ id, health }) => [id, health]));
  }

  /** The most pressing first. `footOf` gives where a unit is drawn. */
  labels(
    stage: Stage,
    parts: LabelParts,
    { roundForecast, reach }: BattlePreview,
    footOf: (unit: Unit) => Point,
  ): (Label & { readonly id: number })[] {
    const { orders, selection, pointer } = parts;
    const { battle } = parts.controller;
    const isDay = battle.phase === 'day';
    const plan = orders.validPlan;
    const order = tollOf(plan?.events ?? NO_EVENTS);
    const ending = tollOf(roundForecast.events);

    const rankOf = (victim: Victim): number | undefined => {
      const { id, health } = victim;
      if (order.harmed.has(id) || order.healed.has(id) || order.statuses.has(id))
        return RANK.ordered;

      const isEyed = selection.has(victim) || pointer.target?.thing === victim;
      if (ending.harmed.has(id) && !isEnemy(victim)) {
        const isWall = isBuilding(victim) && structureOf(victim.kind).rampart;
        return isWall && !isEyed ? RANK.wall : RANK.threatened;
      }
      if (ending.statuses.has(id) && !isEnemy(victim)) return RANK.threatened;
      if (isBuilding(victim) && !victim.built) return undefined;
      // By day the only question is what needs repair.
      if (isDay) {
        if (health < fullHealthOf(battle, victim)) return RANK.hurt;
        return isEyed && isBuilding(victim) ? RANK.selected : undefined;
      }
      if (isEyed) return RANK.selected;
      if (ending.harmed.has(id) || ending.statuses.has(id)) return RANK.shotAt;
      if (!isBuilding(victim) && victim.step?.forced === false) return undefined;
      if (health < (this.healthAtTurnStart.get(id) ?? 0)) return RANK.hurt;
      const isInRange =
        orders.aiming && isEnemy(victim) && reach.some((cell) => samePoint(cell, victim));
      return isInRange ? RANK.inRange : undefined;
    };

    const anchorOf = (victim: Victim): Point => {
      if (isBuilding(victim))
        return stage.above(
          placeOf(victim),
          stage.scenery.heightOf(victim) * (0.75 + 0.2 * stage.scenery.shareOf(victim.id)),
        );
      // A hero's label goes with its ghost, since that is where the blows would fall.
      const moved =
        victim.id === plan?.hero && plan.path.length > 0 && byId(plan.after.heroes, victim.id);
      const { x, y } = moved ? stage.foot(moved) : footOf(victim);
      const load = victim.role === 'hero' ? victim.carrying.length * LOAD_HEIGHT : 0;
      return { x, y: y - statureOf(victim) - load };
    };

    const isDoomed = ({ id, health }: Victim): boolean => (ending.harmed.get(id) ?? 0) >= health;
    const wounded = battle.enemies.filter(
      (enemy) => ending.harmed.has(enemy.id) && !isDoomed(enemy),
    );
    const isOneOfMany = wounded.length > MOST_WOUNDS_IN_FULL;

    const labels = [];
    for (const victims of [standingHeroes(battle), battle.buildings, battle.enemies]) {
      for (const victim of victims) {
        const rank = rankOf(victim);
        if (rank === undefined && !eliteOf(victim)) continue;
        const numbers = rank === undefined ? [] : healthChips(victim, order, ending);
        labels.push({
          id: victim.id,
          rank: rank ?? RANK.badge,
          anchor: anchorOf(victim),
          ...fitted(victim, rank, numbers, { isDoomed: isDoomed(victim), isOneOfMany }),
        });
      }
    }
    return labels.sort((a, b) => a.rank - b.rank);
  }
}
