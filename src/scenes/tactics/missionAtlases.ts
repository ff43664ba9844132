import type { AtlasName } from '../../platform/art/generated';
import { keysOf } from '../../systems/core/lists';
import { ENEMIES } from '../../systems/tactics/content/enemies';
import { DEALT_KINDS } from '../../systems/tactics/dealWave';
import type { Mission } from '../../systems/tactics/mission';
import { LOOKS } from './looks';

/** What comes with nests, bells and bosses without being named in a wave. */
function aimAtlases({ landings, boat, waves }: Mission): AtlasName[] {
  const enemies = waves.flat().map(({ kind }) => ENEMIES[kind]);
  const needs = {
    nest: landings.some(({ nest }) => nest),
    bell: boat !== undefined,
    shambler: enemies.some(({ raises }) => raises),
    ice: enemies.some(({ freezes }) => freezes),
  };
  return keysOf(needs).filter((atlas) => needs[atlas]);
}

/** Each unit and building has an atlas of its own, so a mission fetches only what it can show. */
export function missionAtlases(mission: Mission): AtlasName[] {
  const cast = [...mission.heroes, ...mission.buildings, ...mission.waves.flat()].map(
    ({ kind }) => kind,
  );
  const horde = mission.endlessSeed === undefined ? [] : DEALT_KINDS;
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
    ...aimAtlases(mission),
    ...mission.buildable,
  ];
}
