// Where the selection and the camera go by themselves, as the battle moves on.
import type { BattleEvent } from '../../systems/tactics/events';
import { hordeOf, standingHeroes } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { BattleContext } from './BattleContext';

export function followEvent(parts: BattleContext, event: BattleEvent): void {
  switch (event.type) {
    case 'duskFell':
      parts.selector.select([]);
      break;
    case 'turnBegan':
      beginTurn(parts);
      break;
    case 'landed':
      parts.camera.reveal([event.enemy]);
      break;
    case 'struck':
    case 'burst':
      parts.camera.reveal([event.at]);
      break;
    case 'dawnBroke':
      parts.gameSpeed.isHurried = false;
      parts.gameSpeed.setDaySpeed(1);
      parts.camera.reveal(parts.battle.heroes);
      break;
    case 'won':
    case 'lost':
      parts.gameSpeed.isHurried = false;
      parts.selector.select([]);
      break;
    default:
      break;
  }
}

/** A hero with nothing left to spend hands the selection on. */
export function passToNextHero(parts: BattleContext): void {
  const spent = parts.selection.hero?.spent;
  const [next] = parts.turns.unusedHeroes;
  if (next && spent?.move && spent.action && parts.battle.phase === 'night')
    parts.selector.selectHero(parts.battle.heroes.indexOf(next));
}

/** Selects a hero, and shows it with as much of the horde as fits. */
export function beginTurn(parts: BattleContext): void {
  const hero = parts.selection.hero ?? standingHeroes(parts.battle)[0];
  parts.gameSpeed.isHurried = false;
  if (!hero) return;
  const nearestFirst = hordeOf(parts.battle).sort(
    (a, b) => rangeBetween(a, hero) - rangeBetween(b, hero),
  );
  parts.selector.select([hero]);
  parts.camera.reveal([hero, ...nearestFirst]);
}
