import type { ReadonlySignal } from '@preact/signals';
import type { Viewport } from '../../platform/viewport';
import { itemAt } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import { errandsLeft } from '../../systems/tactics/aims';
import type { Sitting } from '../../systems/progress/packedBattle';
import type { Battle } from '../../systems/tactics/battle';
import { refusalOf } from '../../systems/tactics/commands/execute';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import { HEROES } from '../../systems/tactics/content/heroes';
import type { Resource } from '../../systems/tactics/content/resources';
import { standingHeroes } from '../../systems/tactics/lookup';
import type { Hero } from '../../systems/tactics/units';
import { BoardCamera } from './BoardCamera';
import { Conductor } from './Conductor';
import { Orders } from './Orders';
import { isBuilding, placeOf } from './picking';
import { Placing, siteNear } from './Placing';
import { Selection, type Target } from './Selection';

export type DialogName = 'menu' | 'help' | 'callNight' | 'endTurn' | 'sell' | 'upgrade' | 'workers';

const SPEEDS = [1, 2, 4] as const;

/** Everything in front of the player: the battle, the view of it, and what is in hand. */
export class Table {
  readonly conductor: Conductor;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  placing?: Placing;
  /** What the mouse or the keyboard's cell cursor is on. */
  pointed?: Target;
  /** The cell cursor does the pointing. */
  hasCursor = false;
  /** The selection box being dragged, in CSS pixels. */
  box?: { from: Point; to: Point };
  dialog?: DialogName;
  isTrayOpen = false;
  speed: (typeof SPEEDS)[number] = 1;
  isPaused: boolean;
  /** The player has asked for the night's animations to hurry, until the next turn. */
  isHurried = false;
  /** Where the HUD has put each counter, in CSS pixels, for goods to fly to. */
  readonly counters: Partial<Record<Resource | 'gem', Point>> = {};

  constructor(
    battle: Battle,
    readonly viewport: ReadonlySignal<Viewport>,
    resumed?: Pick<Sitting, 'undoPoints' | 'view'>,
  ) {
    this.conductor = new Conductor(battle, resumed?.undoPoints);
    this.selection = new Selection(this.conductor);
    this.orders = new Orders(this.conductor, this.selection);
    this.camera = new BoardCamera(battle.board, viewport, [...battle.heroes, ...battle.buildings]);
    this.selection.set(resumed?.view.selected.map((id) => ({ id })) ?? battle.heroes.slice(0, 1));
    if (resumed) this.camera.view = resumed.view;
    this.isPaused = resumed !== undefined && battle.phase === 'day';
  }

  get battle(): Battle {
    return this.conductor.battle;
  }

  watch(): Battle {
    return this.conductor.watch();
  }

  /** Heroes that have done nothing this turn, or could still attack from where they stand. */
  get unusedHeroes(): Hero[] {
    const { battle } = this;
    const canAttack = ({ id, kind }: Hero): boolean =>
      battle.enemies.some(
        (at) => !refusalOf(battle, { type: 'act', hero: id, action: HEROES[kind].attack, at }),
      );
    return standingHeroes(battle).filter(
      (hero) => (!hero.spent.action && !hero.spent.move) || canAttack(hero),
    );
  }

  /** Changes what is in hand, and tells the HUD. */
  update(
    change: Partial<Pick<Table, 'dialog' | 'isTrayOpen' | 'speed' | 'isPaused' | 'placing'>>,
  ): void {
    Object.assign(this, change);
    this.conductor.refresh();
  }

  select(things: readonly { id: number }[], cell?: Point): void {
    this.orders.cancel();
    this.update({ placing: undefined, isTrayOpen: false });
    this.selection.set(things, cell);
    // The cell cursor starts afresh from each hero that is picked.
    if (this.hasCursor && things.length === 1 && this.selection.hero) this.pointed = undefined;
  }

  /** Picks a hero by its place in the party, and brings it into view. */
  selectHero(index: number): void {
    const hero = this.battle.heroes[index];
    if (!hero) return;
    if (this.selection.has(hero)) this.camera.lookAt(placeOf(hero));
    else this.camera.reveal([hero]);
    this.select([hero]);
  }

  selectNextHero(): void {
    const heroes = standingHeroes(this.battle);
    const next = heroes[heroes.findIndex((hero) => this.selection.has(hero)) + 1] ?? heroes[0];
    if (next) this.selectHero(this.battle.heroes.indexOf(next));
  }

  changeSpeed(): void {
    const speed = itemAt(SPEEDS, (SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length);
    this.update({ speed, isPaused: false });
  }

  /** Asks whether to do that to the selected building, or says why it cannot be done. */
  offer(type: 'upgrade' | 'sell'): void {
    const building = this.selection.things.find(isBuilding);
    if (!building) return;
    const refusal = refusalOf(this.battle, { type, building: building.id });
    if (refusal) this.conductor.refuse(refusal, building);
    else this.update({ dialog: type });
  }

  offerNight(): void {
    const refusal = refusalOf(this.battle, { type: 'callNight' });
    if (refusal) this.conductor.refuse(refusal);
    else this.update({ dialog: 'callNight' });
  }

  toggleTray(): void {
    const isTrayOpen = this.battle.phase === 'day' && !this.isTrayOpen;
    this.update({ isTrayOpen, placing: undefined });
  }

  holdGhost(kind: BuildingKind): void {
    const cursor = this.hasCursor ? this.pointed?.cell : undefined;
    const at = cursor ?? this.siteInView(kind);
    this.orders.cancel();
    this.update({ placing: new Placing(this.conductor, kind, at), isTrayOpen: false });
  }

  /** Brings a ghost that left the board with the mouse back into view, so that it is seen to turn. */
  showGhost(): void {
    if (this.placing?.hidden) this.placing.moveTo(this.siteInView(this.placing.kind));
  }

  rotateGhost(): void {
    this.showGhost();
    this.placing?.rotate();
  }

  private siteInView(kind: BuildingKind): Point {
    const { width, height } = this.viewport.peek();
    return siteNear(this.battle, kind, this.camera.cellAt({ x: width / 2, y: height / 2 }));
  }

  /** `keepHolding` leaves the ghost in hand, for placing another. */
  confirmSite(keepHolding: boolean): void {
    if (!this.placing?.confirm()) return;
    this.selection.set([]);
    if (!keepHolding) this.update({ placing: undefined });
  }

  /** Lets go of whatever is being placed or aimed. Says whether there was anything. */
  putDown(): boolean {
    const { placing, orders, isTrayOpen } = this;
    const held = placing !== undefined || orders.isUnderWay || isTrayOpen;
    orders.cancel();
    this.conductor.refuse(undefined);
    this.update({ placing: undefined, isTrayOpen: false });
    return held;
  }

  /** Closes, else cancels, else deselects, else opens the menu. */
  backOut(): void {
    if (this.dialog) this.update({ dialog: undefined });
    else if (this.putDown()) return;
    else if (this.selection.things.length > 0 || this.selection.cell) this.select([]);
    else this.update({ dialog: 'menu' });
  }

  undo(): void {
    this.orders.cancel();
    this.conductor.undo();
  }

  /** Asks first if a hero is unused. While the horde is moving, it hurries instead. */
  requestEndTurn(): void {
    this.conductor.finishOrder();
    if (this.battle.phase !== 'night') return;
    if (!this.conductor.takesOrders) this.isHurried = true;
    else if (
      this.unusedHeroes.length > 0 &&
      this.battle.enemies.length + errandsLeft(this.battle) > 0
    )
      this.update({ dialog: 'endTurn' });
    else this.conclude('endTurn');
  }

  conclude(type: 'endTurn' | 'callNight'): void {
    this.putDown();
    this.update({ dialog: undefined, isPaused: false });
    this.conductor.give([{ type }]);
  }
}
