import { lastAnswer } from '../../systems/core/lastAnswer';
import type { Events } from '../../systems/tactics/events';
import { standingHeroes } from '../../systems/tactics/lookup';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import type { Hero } from '../../systems/tactics/units';
import type { BattleController } from './BattleController';
import type { BoonPrompts } from './BoonPrompts';
import type { BuildMode } from './BuildMode';
import { cancelPending } from './cancelPending';
import type { DialogState } from './DialogState';
import { harmDoneTo } from './eventQueries';
import { forecastRoundEnd } from './forecastRoundEnd';
import type { GameSpeed } from './GameSpeed';
import { blowsOf } from './heroOptions';
import type { Orders } from './Orders';
import type { Selection } from './Selection';

interface Needs {
  readonly controller: BattleController;
  readonly orders: Orders;
  readonly selection: Selection;
  readonly buildMode: BuildMode;
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
  readonly prompts: BoonPrompts;
}

/** Ends the player's day or turn, asking first where that is called for, and takes orders back. */
export class TurnControl {
  private readonly lastRoundEnd = lastAnswer<Events>();
  private readonly lastAttackers = lastAnswer<Hero[]>();

  constructor(private readonly parts: Needs) {}

  /** What would happen if the turn ended now, with no further order. */
  get roundEnd(): Events {
    const { battle, changes } = this.parts.controller;
    return this.lastRoundEnd([battle, changes], () =>
      isPlayersTurn(battle) ? forecastRoundEnd(battle) : [],
    );
  }

  /** The heroes that could still hit something this turn. */
  get attackers(): Hero[] {
    const { battle, changes } = this.parts.controller;
    return this.lastAttackers([battle, changes], () =>
      isPlayersTurn(battle) ? battle.heroes.filter((hero) => blowsOf(battle, hero).size > 0) : [],
    );
  }

  /** Heroes with something to do: a blow to strike, else a blow to dodge or a move that is plainly owed. */
  get waitingHeroes(): Hero[] {
    const { attackers, roundEnd } = this;
    const movers = standingHeroes(this.parts.controller.battle).filter(
      (hero) =>
        !hero.spent.move &&
        !attackers.includes(hero) &&
        (!hero.spent.action || hero.carrying.length > 0 || harmDoneTo(hero.id, roundEnd) > 0),
    );
    return [...attackers, ...movers];
  }

  /** Ending the turn cannot be undone, so this is asked about first. */
  get wouldLose(): boolean {
    return this.roundEnd.some(({ type }) => type === 'lost');
  }

  /** Takes the last order back, and selects the hero that it was given to. */
  undo(): void {
    const { controller, orders, selection } = this.parts;
    const stateOf = ({ spent, carrying }: Hero): string => JSON.stringify([spent, carrying]);
    const before = controller.battle.heroes.map(stateOf);
    orders.cancel();
    controller.undo();
    const hero = controller.battle.heroes.find((each, index) => stateOf(each) !== before[index]);
    if (hero) selection.set([hero]);
  }

  requestNight(): void {
    this.parts.prompts.askBeforeNight();
  }

  /** Asks first if that would lose, or a hero could still hit something. While the horde is moving, it hurries instead. */
  requestEndTurn(): void {
    const { controller, gameSpeed, dialogs } = this.parts;
    controller.finishOrder();
    const { battle } = controller;
    if (battle.phase !== 'night') return;
    if (!controller.takesOrders) gameSpeed.isHurried = true;
    else if (this.wouldLose || this.attackers.length > 0) dialogs.open('endTurn');
    else this.conclude('endTurn');
  }

  conclude(type: 'endTurn' | 'callNight', wager = false): void {
    const { controller, gameSpeed, dialogs } = this.parts;
    cancelPending(this.parts);
    dialogs.close();
    gameSpeed.setPaused(false);
    controller.give([type === 'callNight' && wager ? { type, wager } : { type }]);
  }
}
