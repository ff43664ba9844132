import { copyBattle, type Battle } from '../../systems/tactics/battle';
import { forecast } from '../../systems/tactics/commands/execute';
import type { Events } from '../../systems/tactics/events';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { playOut } from '../../systems/tactics/tick';

/** What happens until the horde next moves, the mission ends or dawn breaks. It ends the turn if need be. */
export function forecastRoundEnd(battle: Battle): Events {
  const { after, events } = isPlayersTurn(battle)
    ? forecast(battle, [{ type: 'endTurn' }])
    : { after: copyBattle(battle), events: [] as Events };
  playOut(after, events, ['hordeMove']);
  const dawn = events.findIndex(({ type }) => type === 'dawnBroke');
  return dawn < 0 ? events : events.slice(0, dawn + 1);
}
