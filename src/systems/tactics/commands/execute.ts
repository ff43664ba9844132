import { clamp } from '../../core/numbers';
import { isWonButForOffer } from '../aims';
import { copyBattle, type Battle } from '../battle';
import { takeBoon, takeWager } from '../boons/offers';
import type { Events } from '../events';
import { earlyNightGems } from '../phases/day';
import { beginNight } from '../phases/dusk';
import { endBattle } from '../phases/endBattle';
import { endTurn } from '../phases/endTurn';
import { isPlayersTurn } from '../phases/night';
import { playOut, tickBattle } from '../tick';
import { isPeaceful } from '../waves';
import { decideBuild, decideCancel, decideSell, decideUpgrade } from './buildCommands';
import type { Command, Decision, Refusal } from './command';
import { decideAct, decideDrop, decideLift, decideStance } from './heroCommands';
import { logOrder } from './orderLog';
import { decideMove, decideWork } from './unitCommands';

function decide(battle: Battle, command: Command): Decision {
  if (battle.phase !== 'day' && !isPlayersTurn(battle)) return 'notYourTurn';
  switch (command.type) {
    case 'move':
      return decideMove(battle, command);
    case 'work':
      return decideWork(battle, command);
    case 'stance':
      return decideStance(battle, command);
    case 'act':
      return decideAct(battle, command);
    case 'lift':
      return decideLift(battle, command);
    case 'drop':
      return decideDrop(battle, command);
    case 'build':
    case 'buildLine':
      return decideBuild(battle, command);
    case 'upgrade':
      return decideUpgrade(battle, command);
    case 'sell':
      return decideSell(battle, command);
    case 'cancel':
      return decideCancel(battle, command);
    case 'split':
      return () => (battle.stonePercent = clamp(Math.round(command.stonePercent), 0, 100));
    case 'takeBoon':
      return battle.offer.includes(command.boon)
        ? (events) => takeBoon(battle, command.boon, events)
        : 'gone';
    case 'callNight':
      if (battle.phase !== 'day') return 'dayOnly';
      if (isPeaceful(battle)) return 'atPeace';
      if (command.wager && !battle.wager) return 'gone';
      if (isWonButForOffer(battle)) return (events) => endBattle(battle, 'won', events);
      return (events) => {
        if (command.wager) takeWager(battle, events);
        battle.gems += earlyNightGems(battle);
        beginNight(battle, events);
      };
    case 'endTurn':
      return battle.phase === 'night' ? () => endTurn(battle) : 'nightOnly';
  }
}

/** Why a command would be refused, without carrying it out. */
export function refusalOf(battle: Battle, command: Command): Refusal | undefined {
  const decision = decide(battle, command);
  return typeof decision === 'string' ? decision : undefined;
}

/** Carries out a command, adding what happened to `events`, or changes nothing and says why. */
export function execute(battle: Battle, command: Command, events: Events): Refusal | undefined {
  const decision = decide(battle, command);
  if (typeof decision === 'string') return decision;
  logOrder(battle, command);
  decision(events);
  return undefined;
}

export interface Forecast {
  readonly after: Battle;
  readonly events: Events;
  readonly refusal?: Refusal;
}

/**
 * Plays commands on a copy of the battle, as far as the end of this round. Every preview is one
 * of these, so a preview cannot differ from the outcome.
 */
export function forecast(battle: Battle, commands: readonly Command[]): Forecast {
  const after = copyBattle(battle);
  const events: Events = [];
  for (const command of commands) {
    const refusal = execute(after, command, events);
    if (refusal) return { after, events, refusal };
    // What takes no beat, such as a lift beside the keep, still shows its effects on the next tick.
    if (isPlayersTurn(after)) tickBattle(after, events);
    playOut(after, events, ['roundEnd', 'nightEnd']);
  }
  return { after, events };
}
