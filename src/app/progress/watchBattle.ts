import { keysOf } from '../../systems/core/lists';
import { deedsOfBattleEvent } from '../../systems/progress/battleDeeds';
import { eliteOf } from '../../systems/tactics/elites';
import type { BattleController } from '../tactics/BattleController';
import type { ProgressTracker } from './ProgressTracker';

/** Tells the tracker of the deeds in a battle, once they can no longer be undone. */
export function watchBattle(
  controller: BattleController,
  progressTracker: ProgressTracker,
  counts: () => boolean,
): void {
  const { heroes, buildings, buildable, tally } = controller.battle;
  const cast = [...[...heroes, ...buildings].map(({ kind }) => kind), ...buildable];
  progressTracker.meet(cast.map((kind) => `island:${kind}` as const));

  const meetBoons = (): void => {
    const { offer, wager } = controller.battle;
    const boons = [...offer, ...(wager ? [wager.boon] : [])];
    if (boons.length > 0) progressTracker.meet(boons.map((boon) => `boon:${boon}` as const));
  };
  meetBoons();

  let { gathered } = tally;
  controller.taken.subscribe((taken) => {
    if (taken === 'undo') gathered = controller.battle.tally.gathered;
  });
  controller.events.subscribe((event) => {
    if (event.type === 'worked') return;
    if (event.type === 'dawnBroke') meetBoons();
    const arrived = (event.type === 'landed' || event.type === 'surfaced') && event.enemy;
    if (arrived) progressTracker.meet([`island:${arrived.kind}`]);
    const elite = arrived ? eliteOf(arrived) : event.type === 'promoted' && event.elite;
    if (elite) progressTracker.meet([`badge:${elite.badge}`]);
    const { battle, history } = controller;
    const more = battle.tally.gathered - gathered;
    gathered += more;
    const deeds = { ...deedsOfBattleEvent(event, battle), ...(more > 0 && { gathered: more }) };
    if (keysOf(deeds).length > 0) history.note(deeds);
  });
  controller.history.settled.subscribe((deeds) => {
    if (counts()) progressTracker.add(deeds);
  });
}
