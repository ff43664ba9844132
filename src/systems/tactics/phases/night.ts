import { isHordeRouted, isHordeWipedOut, lastRoundOf, objectivesLeft } from '../aims';
import type { Battle, Beat } from '../battle';
import { noteNewTurn } from '../chronicle';
import { placeMarks } from '../combat/marks';
import { healAtShrines } from '../combat/shrines';
import { createCombat } from '../effects/createCombat';
import { battleStats } from '../effects/stats';
import type { Events } from '../events';
import { burnDown } from '../ground/patches';
import { levelGround, settleGround } from '../ground/shifts';
import { hordeOf, standingHeroes, waveTonight } from '../lookup';
import { collectSpoils, hasSalvageToRace } from '../salvage';
import { isLastNight } from '../waves';
import { breakDawn } from './dawn';
import { playDusk } from './dusk';
import { endBattle } from './endBattle';
import { endTurn, playVolley, playWeapons, queueStrikes } from './endTurn';
import { playAction, playHeroMove } from './heroBeats';
import { ENEMIES_A_TICK, playHordeMove, withdraw } from './hordeMove';
import { isFreeStep, marchesOn } from './march';

const NIGHT_END_TICKS = 50;

export function isPlayersTurn(battle: Battle): boolean {
  return battle.phase === 'night' && battle.agenda.length === 0;
}

/** A dead wave ends the night, unless there is still an objective, or salvage to race home before dawn. */
function isNightWon(battle: Battle): boolean {
  if (isHordeRouted(battle)) return true;
  const isWaveDead = hordeOf(battle).length === 0 && waveTonight(battle).length === 0;
  return (
    isWaveDead && objectivesLeft(battle) === 0 && (isLastNight(battle) || !hasSalvageToRace(battle))
  );
}

function playMarks(battle: Battle, events: Events): boolean {
  const horde = hordeOf(battle);
  const marked = (battle.beatTicks + 1) * ENEMIES_A_TICK;
  placeMarks(battle, horde.slice(marked - ENEMIES_A_TICK, marked));
  if (marked < horde.length) return false;

  for (const hero of battle.heroes) hero.spent = { stance: false, move: false, action: false };
  battle.marching = marchesOn(battle);
  if (battle.marching) {
    endTurn(battle);
  } else {
    noteNewTurn(battle);
    createCombat(battle, events).fireForAll('turnBegan');
    events.push({ type: 'turnBegan' });
  }
  return true;
}

function endRound(battle: Battle, events: Events): boolean {
  burnDown(battle, events);
  settleGround(battle, events);
  if (isFreeStep(battle) && !isNightWon(battle)) {
    battle.agenda.push({ kind: 'hordeMove' }, { kind: 'marks' });
    return true;
  }
  healAtShrines(battle, events);
  createCombat(battle, events).fireForAll('roundEnd');
  if (isNightWon(battle) || battle.round >= (lastRoundOf(battle) ?? Infinity)) {
    battle.agenda.push({ kind: 'nightEnd' });
  } else {
    battle.round++;
    battle.agenda.push({ kind: 'hordeMove' }, { kind: 'marks' });
  }
  return true;
}

function playNightEnd(battle: Battle, events: Events): boolean {
  levelGround(battle, events);
  if (isHordeRouted(battle)) for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
  if (battle.beatTicks === 0 && battleStats(battle).winsSpoils && isNightWon(battle))
    collectSpoils(battle, events);
  if (battle.beatTicks < NIGHT_END_TICKS) return false;
  const isWonEarly = isHordeWipedOut(battle) && !battleStats(battle).boonsCarryOn;
  if (!isLastNight(battle) && !isWonEarly) breakDawn(battle, events);
  else if (objectivesLeft(battle) > 0) battle.defeat = 'late';
  else endBattle(battle, 'won', events);
  return true;
}

/** Plays a tick of a beat, and says whether that was its last. */
function playBeat(battle: Battle, beat: Beat, events: Events): boolean {
  switch (beat.kind) {
    case 'dusk':
      return playDusk(battle, events);
    case 'hordeMove':
      return playHordeMove(battle, beat, events);
    case 'marks':
      return playMarks(battle, events);
    case 'heroMove':
      return playHeroMove(battle, beat, events);
    case 'action':
      return playAction(battle, beat, events);
    case 'weapons':
      return playWeapons(battle, beat.shots, events);
    case 'strikes':
      return queueStrikes(battle, events);
    case 'volley':
      return playVolley(battle, beat.enemies, events);
    case 'roundEnd':
      return endRound(battle, events);
    case 'nightEnd':
      return playNightEnd(battle, events);
  }
}

export function tickNight(battle: Battle, events: Events): void {
  const [beat] = battle.agenda;
  if (beat && playBeat(battle, beat, events)) {
    battle.agenda.shift();
    battle.beatTicks = 0;
  } else if (beat) {
    battle.beatTicks++;
  }
  if (battle.phase !== 'night') return;
  if (standingHeroes(battle).length === 0) battle.defeat ??= 'heroes';
  if (battle.defeat) endBattle(battle, 'lost', events);
  else if (battle.agenda.length === 0 && isNightWon(battle))
    battle.agenda.push({ kind: 'nightEnd' });
}
