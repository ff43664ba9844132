// Where the selection and the camera go by themselves, as the battle moves on.
import type { BattleEvent } from '../../systems/tactics/events';
import { hordeOf, standingHeroes } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Table } from './Table';

export function followEvent(table: Table, event: BattleEvent): void {
  switch (event.type) {
    case 'duskFell':
      table.select([]);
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
      table.isHurried = false;
      table.update({ speed: 1 });
      table.camera.reveal(table.battle.heroes);
      break;
    case 'won':
    case 'lost':
      table.isHurried = false;
      table.select([]);
      break;
    default:
      break;
  }
}

/** A hero with nothing left to spend hands the selection on. */
export function passToNextHero(table: Table): void {
  const spent = table.selection.hero?.spent;
  const [next] = table.unusedHeroes;
  if (next && spent?.move && spent.action && table.battle.phase === 'night')
    table.selectHero(table.battle.heroes.indexOf(next));
}

/** Selects a hero, and shows it with as much of the horde as fits. */
export function beginTurn(table: Table): void {
  const hero = table.selection.hero ?? standingHeroes(table.battle)[0];
  table.isHurried = false;
  if (!hero) return;
  const nearestFirst = hordeOf(table.battle).sort(
    (a, b) => rangeBetween(a, hero) - rangeBetween(b, hero),
  );
  table.select([hero]);
  table.camera.reveal([hero, ...nearestFirst]);
}
