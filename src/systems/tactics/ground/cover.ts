import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { applyStatus, inflict } from '../combat/harm';
import { burstCells } from '../combat/strikeShapes';
import { FIRE, type PatchKind } from '../content/patches';
import type { Combat } from '../effects/combat';
import { enemyStats } from '../effects/stats';
import { hasStatus } from '../effects/status';
import { cellOf, fighterAt, standingHeroes } from '../lookup';
import { cellAt } from '../terrain/board';
import type { Enemy, Hero } from '../units';
import { isEnemy } from '../victim';
import { isBesideFlame } from './flames';
import { patchAt, setPatch } from './patches';

// Oil, fire and ice, and what each does to the others.

function canLieOn({ board }: Battle, at: Point): boolean {
  return cellAt(board, at).passage === 'all';
}

/** Whoever has their feet on a cell. */
function standingOn(battle: Battle, at: Point): Hero | Enemy | undefined {
  const fighter = fighterAt(battle, at);
  return fighter && isEnemy(fighter) && enemyStats(battle, fighter).flies ? undefined : fighter;
}

function wouldCatch(battle: Battle, at: Point): boolean {
  const fighter = standingOn(battle, at);
  return (
    (fighter !== undefined && hasStatus(fighter, 'burning')) ||
    isBesideFlame(battle, at) ||
    burstCells(battle, at).some((cell) => patchAt(battle, cell)?.kind === 'burning')
  );
}

/** Fire melts ice, and runs through all the oil that joins it, which flares. */
function ignite(combat: Combat, cells: readonly Point[]): void {
  const { battle, events } = combat;
  const lit: { at: Point; flares: boolean }[] = [];
  const light = (at: Point): void => {
    const before = patchAt(battle, at)?.kind;
    setPatch(battle, at, before === 'iced' ? null : 'burning', events);
    if (before !== 'iced') lit.push({ at, flares: before === 'oiled' });
  };
  cells.forEach(light);
  // The list grows as it is gone through.
  for (const { at } of lit)
    for (const cell of burstCells(battle, at))
      if (patchAt(battle, cell)?.kind === 'oiled') light(cell);
  for (const { at, flares } of lit) {
    const fighter = standingOn(battle, at);
    if (fighter && isEnemy(fighter)) applyStatus(combat, fighter, 'burning');
    if (fighter && flares) inflict(combat, fighter, { amount: FIRE.flare, cause: 'fire' });
  }
}

/** Lays oil, fire or ice on whichever of some cells are open ground. */
export function cover(combat: Combat, kind: PatchKind, cells: readonly Point[]): void {
  const { battle, events } = combat;
  const open = cells.filter((at) => canLieOn(battle, at)).map(cellOf);
  if (kind === 'burning') {
    ignite(combat, open);
    return;
  }
  const alight =
    kind === 'oiled'
      ? open.filter((at) => patchAt(battle, at)?.kind === 'burning' || wouldCatch(battle, at))
      : [];
  for (const at of open) setPatch(battle, at, kind, events);
  ignite(combat, alight);
}

/** Burning ground hurts heroes when burning enemies take their harm, so the two are previewed together. */
export function scorchHeroes(combat: Combat): void {
  for (const hero of standingHeroes(combat.battle))
    if (patchAt(combat.battle, hero)?.kind === 'burning')
      inflict(combat, hero, { amount: FIRE.damage, cause: 'fire' });
}
