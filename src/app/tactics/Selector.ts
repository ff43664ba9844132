import type { Point } from '../../systems/core/point';
import { byId, standingHeroes } from '../../systems/tactics/lookup';
import type { BattleController } from './BattleController';
import type { BoardCamera } from './BoardCamera';
import type { BuildMode } from './BuildMode';
import type { Orders } from './Orders';
import type { PointerState } from './PointerState';
import type { Selection } from './Selection';
import { placeOf } from './things';

interface Needs {
  readonly controller: BattleController;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly orders: Orders;
  readonly pointer: PointerState;
  readonly buildMode: BuildMode;
}

/** Changes the selection as a player does, which also drops any order or ghost in hand. */
export class Selector {
  /** The selected hero was picked a second time, which asks for its card. */
  wantsDetails = false;
  private lastHero?: number;

  constructor(private readonly parts: Needs) {}

  select(things: readonly { id: number }[], cell?: Point): void {
    const { orders, buildMode, selection, pointer } = this.parts;
    this.wantsDetails = false;
    orders.cancel();
    buildMode.leave();
    this.lastHero = selection.hero?.id ?? this.lastHero;
    selection.set(things, cell);
    // The cell cursor starts afresh from each hero that is picked.
    if (pointer.hasCursor && things.length === 1 && selection.hero) pointer.target = undefined;
  }

  /** Picks a hero by its place in the party, and brings it into view. */
  selectHero(index: number): void {
    const { controller, selection, camera } = this.parts;
    const hero = controller.battle.heroes[index];
    if (!hero) return;
    const isAgain = selection.has(hero);
    // At night the view goes back to the hero's fight as soon as the player lets go of it.
    if (controller.battle.phase === 'night') camera.isHeld = false;
    else if (isAgain) camera.lookAt(placeOf(hero));
    else camera.reveal(hero);
    this.select([hero]);
    this.wantsDetails = isAgain;
  }

  /** Ends a look at something else, and leaves the view where it is. */
  backToHero(): void {
    const heroes = standingHeroes(this.parts.controller.battle);
    const hero = byId(heroes, this.lastHero ?? null) ?? heroes[0];
    this.select(hero ? [hero] : []);
  }

  selectNextHero(): void {
    const { controller, selection } = this.parts;
    const heroes = standingHeroes(controller.battle);
    const next = heroes[heroes.findIndex((hero) => selection.has(hero)) + 1] ?? heroes[0];
    if (next) this.selectHero(controller.battle.heroes.indexOf(next));
  }
}
