import { device } from '../../platform/input/device';
import { ticksIn } from '../../systems/core/time';
import { NO_HOLDER } from '../../systems/effects/held';
import { actionStats } from '../../systems/tactics/effects/stats';
import type { Profile } from '../Profile';
import type { BattleContext } from './BattleContext';
import { abilityTipId, dueTip, type Tip } from './dueTip';
import { bodySubject, cellSubject } from './subjects';
import { turnCostOf } from './turnCost';

/** So that a first night is not all reading. */
const MOST_A_TURN = 2;
/** The day's banner has gone by then. */
const DAY_DELAY_TICKS = ticksIn(3);

/** Shows each tip once, the first time that it matters, and remembers that in the profile. */
export class Tips {
  private shown?: Tip;
  private shownThisTurn = 0;
  private lookedFor = '';
  private dayTicks = 0;

  constructor(
    private readonly parts: BattleContext,
    private readonly profile: Profile,
  ) {
    const { controller } = parts;
    controller.taken.subscribe((taken) => {
      this.acknowledge();
      if (taken === 'undo' || parts.battle.phase !== 'night') return;
      // Whoever does a thing unasked needs no telling.
      if (taken.type === 'lift') this.learn('lift');
      if (taken.type === 'act' && actionStats(parts.battle, NO_HOLDER, taken.action).rest > 0)
        this.learn(abilityTipId(taken.action));
    });
    controller.events.subscribe(({ type }) => {
      if (type === 'duskFell') this.acknowledge();
      if (type === 'turnBegan' || type === 'dawnBroke') this.shownThisTurn = this.dayTicks = 0;
    });
  }

  /** It steps aside for a preview, a ghost or a dialog. */
  get current(): Tip | undefined {
    const { orders, buildMode, dialogs } = this.parts;
    const { shown } = this;
    if (!shown || dialogs.current || buildMode.isActive) return undefined;
    const isOnTray = shown.id === 'prices' || shown.about === 'blueprint';
    if (isOnTray && !buildMode.showsShortTray) return undefined;
    const isOwnAim = shown.about === 'ability' && orders.aiming === shown.action;
    const isPreviewing = orders.plan !== undefined && device.peek() === 'touch';
    const isBusy = isPreviewing || (orders.isUnderWay && !isOwnAim);
    return isBusy ? undefined : shown;
  }

  /** `mayBegin` is false while the first mission's lesson has the player's attention. */
  tick(mayBegin: boolean): void {
    const { controller, selection, camera, orders } = this.parts;
    const { battle } = controller;
    const { shown } = this;
    if (shown) {
      if (!mayBegin) this.show(undefined);
      else if ('thing' in shown && selection.has(shown.thing)) this.acknowledge();
      else if (shown.about === 'lift' || shown.about === 'ability') this.dropIfHeroChanged();
      return;
    }
    const isDay = battle.phase === 'day';
    if (!mayBegin || (isDay && ++this.dayTicks < DAY_DELAY_TICKS)) return;
    if (!controller.takesOrders || camera.isGliding || orders.isUnderWay) return;
    if (this.shownThisTurn >= MOST_A_TURN || this.profile.save.peek().tactics.hidesLesson) return;
    const key = isDay ? this.dayKey : this.nightKey;
    if (key === this.lookedFor) return;
    this.lookedFor = key;
    const tip = dueTip({
      battle,
      hero: selection.hero,
      isCostly: turnCostOf(battle, this.parts.turns.roundEnd).losses.length > 0,
      isNew: (id) => !this.knows(id),
      isInView: (thing) => camera.hud.shows(camera.screenBoxOf(bodySubject(thing))),
      isCellInView: (cell) => camera.hud.shows(camera.screenBoxOf(cellSubject(cell))),
    });
    if (tip) this.show(tip);
  }

  /** The player has read the tip, or has played on. */
  acknowledge(): void {
    if (!this.shown) return;
    this.learn(this.shown.id);
    this.shownThisTurn++;
    this.show(undefined);
  }

  private get dayKey(): string {
    const { day, buildings, stumps } = this.parts.battle;
    return [day, buildings.length, stumps.length, this.shownThisTurn].join();
  }

  private get nightKey(): string {
    const { controller, selection } = this.parts;
    return [controller.changes, selection.hero?.id, this.shownThisTurn].join();
  }

  /** A tip for one hero waits for another turn if the player picks a different one. */
  private dropIfHeroChanged(): void {
    if (this.nightKey !== this.lookedFor) this.show(undefined);
  }

  private show(tip: Tip | undefined): void {
    this.shown = tip;
    this.parts.controller.refresh();
  }

  private knows(id: string): boolean {
    return this.profile.save.peek().tactics.taught.includes(id);
  }

  private learn(id: string): void {
    if (this.knows(id)) return;
    this.profile.update(({ tactics }) => (tactics.taught = [...new Set([...tactics.taught, id])]));
  }
}
