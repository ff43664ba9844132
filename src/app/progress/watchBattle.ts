import { keysOf } from '../../systems/core/lists';
import { deedsOfBattleEvent } from '../../systems/progress/battleDeeds';
import type { Conductor } from '../tactics/Conductor';
import type { Chronicle } from './Chronicle';

/** Tells the chronicle of the deeds in a battle, once they can no longer be undone. */
export function watchBattle(
  conductor: Conductor,
  chronicle: Chronicle,
  counts: () => boolean,
): void {
  const { heroes, buildings, buildable, tally } = conductor.battle;
  const cast = [...[...heroes, ...buildings].map(({ kind }) => kind), ...buildable];
  chronicle.meet(cast.map((kind) => `island:${kind}` as const));

  let { gathered } = tally;
  conductor.taken.subscribe((taken) => {
    if (taken === 'undo') gathered = conductor.battle.tally.gathered;
  });
  conductor.events.subscribe((event) => {
    if (event.type === 'worked') return;
    if (event.type === 'landed') chronicle.meet([`island:${event.enemy.kind}`]);
    const { battle, history } = conductor;
    const more = battle.tally.gathered - gathered;
    gathered += more;
    const deeds = { ...deedsOfBattleEvent(event, battle), ...(more > 0 && { gathered: more }) };
    if (keysOf(deeds).length > 0) history.note(deeds);
  });
  conductor.history.settled.subscribe((deeds) => {
    if (counts()) chronicle.add(deeds);
  });
}
