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

/** The turn of an expedition's last island in which the bot sets off the most kinds of boon, as that turn opens. */
export function turnWithLongestChain(charter: Partial<Charter>): {
  mission: Mission;
  battle: Battle;
  boons: number;
} {
  const expedition = expeditionUntil(
    charter,
    ({ stage, legs }) => stage === 'island' && legs.length === 3,
  );
  const { mission, preparation } = landfallOf(expedition);
  const battle = createBattle(mission, 'normal', preparation);
  const bot = new Autopilot(BALANCED);
  let best = { mission, battle: copyBattle(battle), boons: 0 };
  let opening = best.battle;
  let setOff = new Set<string>();
  while (!isOver(battle)) {
    const events: Events = [];
    for (const command of bot.decide(battle))
      if (!execute(battle, command, events)) playOut(battle, events);
    tickBattle(battle, events);
    playOut(battle, events);
    for (const event of events)
      if (event.type === 'triggered' && isBoon(event.effect)) setOff.add(event.effect);
    if (setOff.size > best.boons && opening.phase === 'night')
      best = { mission, battle: opening, boons: setOff.size };
    if (events.some(({ type }) => type === 'turnBegan' || type === 'dawnBroke'))
      [opening, setOff] = [copyBattle(battle), new Set()];
  }
  return best;
}
