// Every step from an expedition's start to its end. Each says whether it was taken: one at the wrong stage changes nothing.

import type { HeroKind } from '../catalog/heroes';
import { itemAt } from '../core/lists';
import { NO_HOLDER } from '../effects/held';
import { isOver, type Battle } from '../tactics/battle';
import type { ActionKind } from '../tactics/content/actions';
import { boonsOf } from '../tactics/effects/heldBoons';
import { heroStats } from '../tactics/effects/stats';
import { keepOf } from '../tactics/lookup';
import { destinationsOf } from './destinations';
import {
  isConcluded,
  legOf,
  NIGHTS_BY_LEG,
  prizesOf,
  type Charter,
  type Expedition,
  type Member,
} from './expedition';
import { createRoadReport } from './legRoad';
import { partyOf } from './party';
import { dealPrizes, grantFortPrize } from './prizes';
import { fullKeepAt } from './rankStats';

function beginLeg(expedition: Expedition, choice: number): void {
  const { forks, rewards } = dealPrizes(expedition);
  const { heroes, legs } = expedition;
  const reward = rewards[choice];
  legs.push({
    choice,
    forks,
    ...(reward && { reward }),
    runner: itemAt(heroes, legs.length % heroes.length).kind,
  });
  expedition.stage = 'road';
  delete expedition.swap;
}

export function setOut({ seed, version, company, rank }: Charter): Expedition {
  const expedition: Expedition = {
    seed,
    version,
    company,
    rank,
    ...partyOf(company),
    stage: 'road',
    legs: [],
  };
  beginLeg(expedition, 0);
  return expedition;
}

/** Only before the first step of the road. */
export function chooseLegRunner(expedition: Expedition, runner: HeroKind): boolean {
  const leg = legOf(expedition);
  const isFree =
    expedition.stage === 'road' &&
    !leg.run &&
    expedition.heroes.some(({ kind }) => kind === runner);
  if (isFree) leg.runner = runner;
  return isFree;
}

/** At the gate. The caravan takes the safe way at any fork that has not been run. */
export function arrive(
  expedition: Expedition,
  report = createRoadReport(),
  byCaravan = true,
): boolean {
  if (expedition.stage !== 'road') return false;
  const leg = legOf(expedition);
  leg.road = { ...structuredClone(report), byCaravan };
  delete leg.run;
  for (const prize of prizesOf(leg)) grantFortPrize(expedition, prize);
  expedition.stage = 'island';
  return true;
}

export function leaveIsland(expedition: Expedition, battle: Battle): boolean {
  const { chronicle, defeat, day, tally } = battle;
  if (expedition.stage !== 'island' || !isOver(battle) || !chronicle) return false;
  const { kills, bestTurn, damage, lastStriker } = chronicle;
  legOf(expedition).island = {
    nights: defeat ? day - 1 : day,
    kills,
    bestTurn,
    built: tally.built,
    damage: { ...damage },
  };
  expedition.boons = boonsOf(battle);
  expedition.keepDamage = fullKeepAt(expedition.rank) - (keepOf(battle)?.health ?? 0);
  if (defeat) {
    expedition.stage = 'lost';
    expedition.fall = { defeat, striker: defeat === 'late' ? null : lastStriker };
  } else {
    expedition.stage = expedition.legs.length === NIGHTS_BY_LEG.length ? 'won' : 'crossroads';
  }
  return true;
}

/** The two that a hero is not carrying. */
export function sparesOf({ kind, abilities: carried }: Member): ActionKind[] {
  const { abilities, spares } = heroStats(NO_HOLDER, { kind });
  return [...abilities, ...spares].filter((ability) => !carried.includes(ability));
}

/** It is never refused: with no swap made, there is nothing to undo. */
export function undoSwap(expedition: Expedition): boolean {
  const { swap, heroes } = expedition;
  const member = heroes.find(({ kind }) => kind === swap?.hero);
  if (member && swap) member.abilities = swap.before;
  delete expedition.swap;
  return true;
}

/** A crossroads allows one swap, so this takes the place of any made there already. */
export function swapAbility(
  expedition: Expedition,
  hero: HeroKind,
  old: ActionKind,
  taken: ActionKind,
): boolean {
  const member = expedition.heroes.find(({ kind }) => kind === hero);
  if (expedition.stage !== 'crossroads' || !member) return false;
  const before = expedition.swap?.hero === hero ? expedition.swap.before : member.abilities;
  if (!before.includes(old) || !sparesOf({ kind: hero, abilities: before }).includes(taken))
    return false;
  undoSwap(expedition);
  member.abilities = before[0] === old ? [taken, before[1]] : [before[0], taken];
  expedition.swap = { hero, before };
  return true;
}

export function chooseIsland(expedition: Expedition, choice: number): boolean {
  const isOnOffer = destinationsOf(expedition)[expedition.legs.length]?.[choice] !== undefined;
  if (expedition.stage !== 'crossroads' || !isOnOffer) return false;
  beginLeg(expedition, choice);
  return true;
}

export function giveUpExpedition(expedition: Expedition): boolean {
  if (isConcluded(expedition)) return false;
  expedition.stage = 'lost';
  expedition.fall = { defeat: 'gaveUp', striker: null };
  return true;
}
