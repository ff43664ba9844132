import { ticksIn } from '../../systems/core/time';
import { isWonButForOffer } from '../../systems/tactics/aims';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import type { BattleController } from './BattleController';
import type { BuildMode } from './BuildMode';
import { cancelPending } from './cancelPending';
import type { DialogState } from './DialogState';
import type { GameSpeed } from './GameSpeed';
import type { Orders } from './Orders';

/** The sunrise is seen for this long before the offer covers it. */
const SUNRISE_TICKS = ticksIn(0.75);

interface Needs {
  readonly controller: BattleController;
  readonly orders: Orders;
  readonly buildMode: BuildMode;
  readonly dialogs: DialogState;
  readonly gameSpeed: GameSpeed;
}

/**
 * When the offer and the wager are put to the player. The rules let both lapse at nightfall, so this
 * asks at dawn, and again before night falls.
 */
export class BoonPrompts {
  /** Without this they wait behind their buttons, as the probe and the autopilot need. */
  asksUnbidden = false;
  /** The dialog now open came by itself, so a press may have been meant for the board. */
  isSudden = false;
  private askedOnDay = 0;
  private answeredOnDay = 0;
  private sunriseTicks = 0;

  constructor(private readonly parts: Needs) {
    parts.controller.events.subscribe(({ type }) => {
      if (type === 'dawnBroke') this.sunriseTicks = SUNRISE_TICKS;
    });
  }

  /** The morning's offer is coming or open, so banners and tips wait. */
  get isOpeningDay(): boolean {
    const { day, offer } = this.parts.controller.battle;
    const isAsking = offer.length > 0 || this.parts.dialogs.current === 'offer';
    return this.asksUnbidden && isAsking && this.answeredOnDay !== day;
  }

  /** The day's last tick is next, so there is no day to go back to. */
  get isOutOfLight(): boolean {
    const { phase, daylightTicks } = this.parts.controller.battle;
    return phase === 'day' && daylightTicks <= 1;
  }

  tick(): void {
    const { controller, dialogs } = this.parts;
    const { day, offer } = controller.battle;
    if (dialogs.current) return;
    if (this.askedOnDay !== day) {
      if (this.asksUnbidden && offer.length > 0 && this.sunriseTicks-- <= 0)
        this.openOffer('offer', true);
    } else if (this.answeredOnDay !== day) {
      this.answeredOnDay = day;
      controller.refresh();
    }
  }

  /** Asks about whatever the day's last tick would let lapse, and says whether it has. */
  holdBackDusk(): boolean {
    const { offer, wager } = this.parts.controller.battle;
    if (!this.asksUnbidden || !this.isOutOfLight || (offer.length === 0 && !wager)) return false;
    cancelPending(this.parts);
    this.askBeforeNight(true);
    return true;
  }

  /** An offer that was put off comes first. */
  askBeforeNight(isSudden = false): void {
    const { controller, dialogs } = this.parts;
    if (this.asksUnbidden && controller.battle.offer.length > 0) {
      this.openOffer('lastOffer', isSudden);
    } else {
      this.isSudden = isSudden;
      dialogs.askBefore({ type: 'callNight' });
    }
  }

  /** Opens the offer if one is waiting, and otherwise the boons that are held. */
  showBoons(): void {
    const { controller, dialogs } = this.parts;
    if (controller.battle.offer.length > 0) this.openOffer('offer', false);
    else dialogs.open('boons');
  }

  /** The offer stays open until `leaveOffer`, so that the chosen card can be seen to be taken. */
  take(boon: Boon): void {
    this.parts.controller.give([{ type: 'takeBoon', boon }]);
  }

  /** Goes back to the day, or on toward the night if this was the last chance. */
  leaveOffer(): void {
    const { controller, dialogs, gameSpeed } = this.parts;
    const { battle } = controller;
    this.isSudden = false;
    const isLast = dialogs.current === 'lastOffer';
    // With the horde wiped out there is no night to ask about, and calling it wins.
    const isWon = isWonButForOffer(battle) && (isLast || battle.offer.length === 0);
    if (!isLast && !isWon) {
      dialogs.close();
    } else if (!isWon && (battle.wager || !this.isOutOfLight)) {
      dialogs.open('callNight');
    } else {
      dialogs.close();
      gameSpeed.setPaused(false);
      controller.give([{ type: 'callNight' }]);
    }
  }

  /** Esc or Back, which never costs a boon. With no light left they lead to the menu. */
  dismiss(): void {
    const { dialogs } = this.parts;
    if (this.asksUnbidden && this.isOutOfLight) dialogs.open('menu');
    else dialogs.close();
  }

  private openOffer(name: 'offer' | 'lastOffer', isSudden: boolean): void {
    this.askedOnDay = this.parts.controller.battle.day;
    this.isSudden = isSudden;
    this.parts.dialogs.open(name);
  }
}
