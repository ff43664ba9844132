import { lookOf } from '../../app/tactics/looks/index';
import type { AtlasName } from '../../platform/art/generated/index';
import { FIRST_VERSION } from '../../systems/catalog/version';
import { dealtEnemies } from '../../systems/tactics/content/enemies';
import type { Mission } from '../../systems/tactics/mission';
import { ISLAND_LOOKS } from './islandLooks';

/**
 * Each unit and building has an atlas of its own, so a mission fetches only what it can show.
 * The heroes' depend on their armour, and are among `loadoutAtlases`.
 */
export function missionAtlases(mission: Mission): AtlasName[] {
  const { buildings, buildable, waves, landings, boat, endlessSeed, version } = mission;
  const cast = [
    { kind: 'worker' } as const,
    ...buildings,
    ...waves.flat(),
    ...(endlessSeed === undefined ? [] : dealtEnemies(version ?? FIRST_VERSION)),
    ...(landings.some(({ nest }) => nest) ? [{ kind: 'nest' } as const] : []),
    ...(boat ? [{ kind: 'boat' } as const] : []),
    ...buildable.map((kind) => ({ kind })),
  ];
  const { soil } = ISLAND_LOOKS[mission.region];
  return [
    'fx',
    'terrain',
    'signs',
    'finds',
    'patches',
    'nature',
    soil,
    'props',
    ...cast.flatMap((kind) => lookOf(kind).atlases),
  ];
}
