// Where the selection and the camera go by themselves, as the battle moves on.
import type { BattleEvent } from '../../systems/tactics/events';
import { hordeOf, standingHeroes } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Table } from './Table';

export function followEvent(table: Table, event: BattleEvent): void {
  switch (event.type) {
    case 'duskFell':
      table.selector.select([]);
      break;
    case 'turnBegan':
      beginTurn(table);
      break;
    case 'landed':
      table.camera.reveal([event.enemy]);
      break;
    case 'struck':
    case 'burst':
      table.camera.reveal([event.at]);
      break;
    case 'dawnBroke':
      table.gameSpeed.isHurried = false;
      table.gameSpeed.setDaySpeed(1);
      table.camera.reveal(table.battle.heroes);
      break;
    case 'won':
    case 'lost':
      table.gameSpeed.isHurried = false;
      table.selector.select([]);
      break;
    default:
      break;
  }
}

/** A hero with nothing left to spend hands the selection on. */
export function passToNextHero(table: Table): void {
  const spent = table.selection.hero?.spent;
  const [next] = table.turns.unusedHeroes;
  if (next && spent?.move && spent.action && table.battle.phase === 'night')
    table.selector.selectHero(table.battle.heroes.indexOf(next));
}

/** Selects a hero, and shows it with as much of the horde as fits. */
export function beginTurn(table: Table): void {
  const hero = table.selection.hero ?? standingHeroes(table.battle)[0];
  table.gameSpeed.isHurried = false;
  if (!hero) return;
  const nearestFirst = hordeOf(table.battle).sort(
    (a, b) => rangeBetween(a, hero) - rangeBetween(b, hero),
  );
  table.selector.select([hero]);
  table.camera.reveal([hero, ...nearestFirst]);
}
