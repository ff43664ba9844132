import { byId, standingHeroes } from '../../systems/tactics/lookup';
import type { Parts } from './parts';

/** At night, passes the selection to the next hero with something to do. */
export class HandOver {
  /** The hero whose order is being carried out. */
  private orderedHero?: number;

  constructor(private readonly parts: Parts<'controller' | 'selection' | 'selector' | 'turns'>) {
    const { controller, selection, selector } = parts;
    controller.taken.subscribe((taken) => {
      this.orderedHero = taken === 'undo' ? undefined : selection.hero?.id;
    });
    controller.events.subscribe(({ type }) => {
      if (type === 'turnBegan') this.offerHero();
      else if (type === 'duskFell' || type === 'won' || type === 'lost') selector.select([]);
    });
  }

  /** Selects the hero with the most to do. */
  offerHero(): void {
    const { controller, selector, turns } = this.parts;
    const hero = turns.waitingHeroes[0] ?? standingHeroes(controller.battle)[0];
    this.orderedHero = undefined;
    if (hero) selector.select([hero]);
  }

  tick(): void {
    const { controller, selection, selector, turns } = this.parts;
    const { orderedHero } = this;
    if (orderedHero === undefined || !controller.takesOrders) return;
    this.orderedHero = undefined;
    // The player may have picked something else while the order played.
    if (controller.battle.phase !== 'night' || !selection.has({ id: orderedHero })) return;
    const { waitingHeroes } = turns;
    const [next] = waitingHeroes;
    if (next && !byId(waitingHeroes, orderedHero)) selector.select([next]);
  }
}
