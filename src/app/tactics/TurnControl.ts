import { objectivesLeft } from '../../systems/tactics/aims';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { heroStats } from '../../systems/tactics/effects/stats';
import { standingHeroes } from '../../systems/tactics/lookup';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import type { Hero } from '../../systems/tactics/units';
import type { BuildMode } from './BuildMode';
import { cancelPending } from './cancelPending';
import type { BattleController } from './BattleController';
import type { DialogState } from './DialogState';
import { forecastRoundEnd } from './forecastSummary';
import type { GameSpeed } from './GameSpeed';
import type { Orders } from './Orders';

interface Needs {
  readonly controller: BattleController;
  readonly orders: Orders;
  readonly buildMode: BuildMode;
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
}

/** Ends the player's day or turn, asking first where that is called for, and takes orders back. */
export class TurnControl {
  constructor(private readonly parts: Needs) {}

  /** Heroes that have done nothing this turn, or could still attack from where they stand. */
  get unusedHeroes(): Hero[] {
    const { battle } = this.parts.controller;
    const canAttack = (hero: Hero): boolean =>
      battle.enemies.some(
        (at) =>
          !refusalOf(battle, {
            type: 'act',
            hero: hero.id,
            action: heroStats(battle, hero).attack,
            at,
          }),
      );
    return standingHeroes(battle).filter(
      (hero) => (!hero.spent.action && !hero.spent.move) || canAttack(hero),
    );
  }

  /** Ending the turn cannot be undone, so this is asked about first. */
  get wouldLose(): boolean {
    const { battle } = this.parts.controller;
    return isPlayersTurn(battle) && forecastRoundEnd(battle).some(({ type }) => type === 'lost');
  }

  undo(): void {
    this.parts.orders.cancel();
    this.parts.controller.undo();
  }

  requestNight(): void {
    this.parts.dialogs.askBefore({ type: 'callNight' });
  }

  /** Asks first if that would lose, or a hero is unused. While the horde is moving, it hurries instead. */
  requestEndTurn(): void {
    const { controller, gameSpeed, dialogs } = this.parts;
    controller.finishOrder();
    const { battle } = controller;
    if (battle.phase !== 'night') return;
    if (!controller.takesOrders) gameSpeed.isHurried = true;
    else if (this.wouldLose) dialogs.open('endTurn');
    else if (this.unusedHeroes.length > 0 && battle.enemies.length + objectivesLeft(battle) > 0)
      dialogs.open('endTurn');
    else this.conclude('endTurn');
  }

  conclude(type: 'endTurn' | 'callNight'): void {
    const { controller, gameSpeed, dialogs } = this.parts;
    cancelPending(this.parts);
    dialogs.close();
    gameSpeed.setPaused(false);
    controller.give([{ type }]);
  }
}
