import type { Point } from '../../systems/core/point';
import { byId, friendsOf } from '../../systems/tactics/lookup';
import type { Friend, Hero } from '../../systems/tactics/units';
import type { BattleController } from './BattleController';
import { thingById, type Thing } from './things';

/** A cell that is pointed at, with whatever is meant there. */
export interface Target {
  readonly cell: Point;
  readonly thing?: Thing;
}

/** What the player has picked out. It holds ids, so it outlives an undo. */
export class Selection {
  private ids: readonly number[] = [];
  /** A bare cell that was tapped to learn about it. */
  cell?: Point;

  constructor(private readonly controller: BattleController) {}

  get things(): Thing[] {
    return this.ids.flatMap((id) => thingById(this.controller.battle, id) ?? []);
  }

  /** Those of them that can be given orders. */
  get friends(): Friend[] {
    return friendsOf(this.controller.battle).filter(
      (friend) =>
        this.has(friend) &&
        (friend.role === 'hero' ? friend.health > 0 : friend.activity !== 'sheltered'),
    );
  }

  get hero(): Hero | undefined {
    return byId(this.controller.battle.heroes, this.friends[0]?.id ?? null);
  }

  has({ id }: { id: number }): boolean {
    return this.ids.includes(id);
  }

  set(things: readonly { id: number }[], cell?: Point): void {
    this.ids = things.map(({ id }) => id);
    this.cell = cell;
    this.controller.refresh();
  }
}
