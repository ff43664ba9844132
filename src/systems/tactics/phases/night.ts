import { objectivesLeft, isHordeRouted, lastRoundOf } from '../aims';
import type { Battle, Beat } from '../battle';
import { nearestPart } from '../building/footprint';
import { placeMarks } from '../combat/marks';
import { healAtShrines } from '../combat/shrines';
import { throwsStrike } from '../combat/strikeShapes';
import { createCombat } from '../effects/createCombat';
import { enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { hordeOf, standingHeroes } from '../lookup';
import { hasFleetingSalvage } from '../salvage';
import { rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';
import { isLastNight } from '../waves';
import { breakDawn } from './dawn';
import { playDusk } from './dusk';
import { playAction, playHeroMove } from './heroBeats';
import { playHordeMove, withdraw } from './hordeMove';
import { dueArrivals } from './landing';
import { endTurn, playStrike, playWeapons, queueStrikes } from './endTurn';

/** A hero this near to an enemy could move and strike, so it gets its turn. */
const HERO_THREAT_CELLS = 11;
const NIGHT_END_TICKS = 50;

export function isPlayersTurn(battle: Battle): boolean {
  return battle.phase === 'night' && battle.agenda.length === 0;
}

/** A dead wave ends the night, unless there is still an errand, or salvage to race home before dawn. */
function isNightWon(battle: Battle): boolean {
  if (isHordeRouted(battle)) return true;
  const isWaveDead = hordeOf(battle).length === 0 && !battle.waves[battle.day - 1]?.length;
  return (
    isWaveDead &&
    objectivesLeft(battle) === 0 &&
    (isLastNight(battle) || !hasFleetingSalvage(battle))
  );
}

function isNearAnything(battle: Battle, enemy: Enemy): boolean {
  const stats = enemyStats(battle, enemy);
  const reach = stats.speed + (throwsStrike(stats) ? stats.range : 1);
  return (
    standingHeroes(battle).some((hero) => rangeBetween(hero, enemy) <= HERO_THREAT_CELLS) ||
    battle.buildings.some((building) => rangeBetween(nearestPart(building, enemy), enemy) <= reach)
  );
}

function beginTurn(battle: Battle, events: Events): boolean {
  placeMarks(battle);
  for (const hero of battle.heroes) hero.spent = { stance: false, move: false, action: false };
  const isLandingBlocked = hordeOf(battle).length === 0 && dueArrivals(battle).length > 0;
  const isQuiet =
    !isLandingBlocked &&
    !hasFleetingSalvage(battle) &&
    objectivesLeft(battle) === 0 &&
    !battle.enemies.some((enemy) => isNearAnything(battle, enemy));
  if (isQuiet) endTurn(battle);
  else events.push({ type: 'turnBegan' });
  return true;
}

function endRound(battle: Battle, events: Events): boolean {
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
  if (isHordeRouted(battle)) for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
  if (battle.beatTicks < NIGHT_END_TICKS) return false;
  // With its nests gone, a horde may have nobody left to send on the nights that remain.
  const isWipedOut =
    battle.aim === 'nests' && battle.enemies.length === 0 && battle.waves.flat().length === 0;
  if (!isLastNight(battle) && !isWipedOut) breakDawn(battle, events);
  else if (objectivesLeft(battle) > 0) battle.defeat = 'late';
  else finish(battle, 'won', events);
  return true;
}

function finish(battle: Battle, outcome: 'won' | 'lost', events: Events): void {
  battle.phase = outcome;
  battle.agenda = [];
  events.push({ type: outcome });
}

/** Plays a tick of a beat, and says whether that was its last. */
function playBeat(battle: Battle, beat: Beat, events: Events): boolean {
  switch (beat.kind) {
    case 'dusk':
      return playDusk(battle, events);
    case 'hordeMove':
      return playHordeMove(battle, events);
    case 'marks':
      return beginTurn(battle, events);
    case 'heroMove':
      return playHeroMove(battle, beat.hero, events);
    case 'action':
      return playAction(battle, beat, events);
    case 'weapons':
      return playWeapons(battle, beat.shots, events);
    case 'strikes':
      return queueStrikes(battle, events);
    case 'strike':
      return playStrike(battle, beat.enemy, events);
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
  if (battle.defeat) finish(battle, 'lost', events);
  else if (battle.agenda.length === 0 && isNightWon(battle))
    battle.agenda.push({ kind: 'nightEnd' });
}
