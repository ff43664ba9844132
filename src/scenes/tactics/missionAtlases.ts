import type { AtlasName } from '../../platform/art/generated';
import { FIRST_VERSION } from '../../systems/catalog/version';
import { keysOf } from '../../systems/core/lists';
import { dealtEnemies } from '../../systems/tactics/content/enemies';
import { hasTrait } from '../../systems/tactics/effects/stats';
import type { Mission } from '../../systems/tactics/mission';
import { ISLAND_LOOKS } from './islandLooks';

/** What comes with nests, bells and bosses without being named in a wave. */
function aimAtlases({ landings, boat, waves }: Mission): AtlasName[] {
  const enemies = waves.flat();
  const needs = {
    nest: landings.some(({ nest }) => nest),
    bell: boat !== undefined,
    shambler: enemies.some(({ kind }) => hasTrait(kind, 'raises')),
    ice: enemies.some(({ kind }) => hasTrait(kind, 'freezes')),
  };
  return keysOf(needs).filter((atlas) => needs[atlas]);
}

/** Each unit and building has an atlas of its own, so a mission fetches only what it can show. */
export function missionAtlases(mission: Mission): AtlasName[] {
  const cast = [...mission.heroes, ...mission.buildings, ...mission.waves.flat()].map(
    ({ kind }) => kind,
  );
  const horde =
    mission.endlessSeed === undefined
      ? []
      : dealtEnemies(mission.version ?? FIRST_VERSION).map(({ kind }) => kind);
  const { soil } = ISLAND_LOOKS[mission.region];
  return [
    'fx',
    'terrain',
    'nature',
    soil,
    'props',
    'worker',
    ...cast,
    ...horde,
    ...aimAtlases(mission),
    ...mission.buildable,
  ];
}
