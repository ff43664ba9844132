import { deedsOfBattleEvent } from '../../systems/progress/battleDeeds';
import type { Conductor } from '../tactics/Conductor';
import type { Chronicle } from './Chronicle';

/** Tells the chronicle of all that happens in a battle, once it can no longer be undone. */
export function watchBattle(conductor: Conductor, chronicle: Chronicle): void {
  chronicle.beginChapter();
  const { heroes, buildings, buildable, tally } = conductor.battle;
  const cast = [...[...heroes, ...buildings].map(({ kind }) => kind), ...buildable];
  chronicle.meet(cast.map((kind) => `island:${kind}` as const));

  let { gathered } = tally;
  conductor.history.settled.subscribe((event) => {
    const { battle } = conductor;
    if (event.type === 'worked') return;
    if (event.type === 'landed') chronicle.meet([`island:${event.enemy.kind}`]);
    const news = {
      ...deedsOfBattleEvent(event, battle),
      gathered: battle.tally.gathered - gathered,
    };
    gathered = battle.tally.gathered;
    chronicle.add(news);
  });
}
