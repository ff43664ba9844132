import { lookOf } from '../../app/tactics/looks';
import type { AtlasName } from '../../platform/art/generated';
import type { EnemyKind } from '../../systems/catalog/enemies';
import type { Battle } from '../../systems/tactics/battle';
import { waveTonight } from '../../systems/tactics/lookup';
import type { Mission } from '../../systems/tactics/mission';
import { dealNextWaves } from '../../systems/tactics/waves';
import type { ArtPlan } from '../drawing/artPlan';
import { loadoutAtlases } from './loadoutAtlases';
import { missionAtlases } from './missionAtlases';

/** Enough of an endless battle to meet every boss. */
const NIGHTS_FORESEEN = 15;

function enemyAtlases(enemies: readonly { kind: EnemyKind }[]): AtlasName[] {
  return [...new Set(enemies.flatMap((enemy) => lookOf(enemy).atlases))];
}

/** Those that are ashore, and those that are yet to land. */
function tonightsAtlases(battle: Battle): AtlasName[] {
  return enemyAtlases([...battle.enemies, ...waveTonight(battle)]);
}

function laterNightsAtlases(battle: Battle): AtlasName[][] {
  const ahead = { ...battle, waves: [...battle.waves], day: battle.day + NIGHTS_FORESEEN };
  dealNextWaves(ahead);
  return ahead.waves.slice(battle.day).map(enemyAtlases);
}

/** The land, the fort and its people. */
function friendlyAtlases(mission: Mission, battle: Battle): AtlasName[] {
  return [
    ...missionAtlases({ ...mission, waves: [], endlessSeed: undefined }),
    ...loadoutAtlases(battle),
  ];
}

/** Every figure can stand from the start, but only one night's enemies have their moves at a time. */
export function planBattleArt(mission: Mission, battle: Battle): ArtPlan {
  const nights = [tonightsAtlases(battle), ...laterNightsAtlases(battle)];
  const opening = [
    ...new Set([...missionAtlases(mission), ...loadoutAtlases(battle), ...nights.flat()]),
  ];
  const placed = new Set([...friendlyAtlases(mission, battle), ...nights.flat()]);
  // Those of nights gone by.
  const others = opening.filter((atlas) => !placed.has(atlas)).map((atlas) => [atlas]);
  return {
    opening,
    shifts: [...nights, ...others],
    // A battle that is resumed may open on anything: a fight, ruins, a fallen hero.
    whole: battle.ticks > 0 ? wantedBattleArt(mission, battle) : [],
  };
}

/** The most urgent first. */
export function wantedBattleArt(mission: Mission, battle: Battle): AtlasName[] {
  return [...friendlyAtlases(mission, battle), ...tonightsAtlases(battle)];
}
