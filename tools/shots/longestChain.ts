import { ofType } from '../../src/app/tactics/eventQueries';
import type { Charter } from '../../src/systems/expedition/expedition';
import { landfallOf } from '../../src/systems/expedition/landfall';
import { Autopilot } from '../../src/systems/tactics/autopilot/Autopilot';
import { BALANCED } from '../../src/systems/tactics/autopilot/style';
import { copyBattle, isOver, type Battle } from '../../src/systems/tactics/battle';
import { execute } from '../../src/systems/tactics/commands/execute';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { isBoon } from '../../src/systems/tactics/effects/heldBoons';
import type { Events } from '../../src/systems/tactics/events';
import type { Mission } from '../../src/systems/tactics/mission';
import { playOut, tickBattle } from '../../src/systems/tactics/tick';
import { expeditionUntil } from '../drive/ventureSaves';

export interface ChainTurn {
  readonly mission: Mission;
  /** As the turn opens. */
  readonly battle: Battle;
  readonly spectacle: number;
}

/** Each kind of boon counts as two kills, and a turn in which a hero falls is not shown. */
function spectacleOf(events: Events): number {
  const boons = ofType(events, 'triggered')
    .map(({ effect }) => effect)
    .filter(isBoon);
  return ofType(events, 'heroFell').length > 0
    ? 0
    : 2 * new Set(boons).size + ofType(events, 'slain').length;
}

/** The turn of an expedition's last island in which the bot sets off the most. */
export function turnWithLongestChain(charter: Partial<Charter>): ChainTurn {
  const expedition = expeditionUntil(
    charter,
    ({ stage, legs }) => stage === 'island' && legs.length === 3,
  );
  if (expedition.stage !== 'island')
    throw new Error('The bot no longer reaches the last island of this seed.');
  const { mission, preparation } = landfallOf(expedition);
  const battle = createBattle(mission, 'normal', preparation);
  const bot = new Autopilot(BALANCED);
  let best: ChainTurn = { mission, battle: copyBattle(battle), spectacle: 0 };
  let opening: Battle | undefined;
  const events: Events = [];
  while (!isOver(battle)) {
    for (const command of bot.decide(battle))
      if (!execute(battle, command, events)) playOut(battle, events);
    tickBattle(battle, events);
    playOut(battle, events);
    const isNewTurn = ofType(events, 'turnBegan').length > 0;
    if (!isNewTurn && battle.phase === 'night') continue;
    const spectacle = spectacleOf(events.splice(0));
    if (opening && spectacle > best.spectacle) best = { mission, battle: opening, spectacle };
    opening = isNewTurn ? copyBattle(battle) : undefined;
  }
  return best;
}
