import type { AtlasName } from '../../platform/art/generated';
import { keysOf } from '../../systems/core/lists';
import { ENEMIES } from '../../systems/tactics/content/enemies';
import type { Mission } from '../../systems/tactics/mission';
import { LOOKS } from './looks';

/** Each unit and building has an atlas of its own, so a mission fetches only what it can show. */
export function missionAtlases(mission: Mission): AtlasName[] {
  const cast = [...mission.heroes, ...mission.buildings, ...mission.waves.flat()].map(
    ({ kind }) => kind,
  );
  const horde = mission.endlessSeed === undefined ? [] : keysOf(ENEMIES);
  const { soil } = LOOKS[mission.region];
  return [
    'fx',
    'terrain',
    'nature',
    soil,
    'props',
    'worker',
    ...cast,
    ...horde,
    ...mission.buildable,
  ];
}
