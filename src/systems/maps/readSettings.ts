import { REGIONS } from '../catalog/regions';
import { itemAt } from '../core/lists';
import { BUILDABLE, type BuildingKind } from '../tactics/content/buildings';
import { AIMS, FIRST_OFFERS, PACE_KINDS, type Landing, type Mission } from '../tactics/mission';
import type { Problems } from './Problems';
import { LONGEST_NAME } from './readObjects';
import { readWaves } from './readWaves';
import { baseName } from './tiled/paths';
import type { Properties } from './tiled/schemas';
import { findNamed, oneLine, plainName } from './wording';

const DEFAULTS = {
  waves: '4 shamblers\n6 shamblers, 2 sprinters in round 2',
  wood: '30',
  stone: '10',
};

type Settings = Pick<
  Mission,
  'name' | 'region' | 'aim' | 'pace' | 'boonsFrom' | 'waves' | 'stock' | 'buildable'
>;

/** The map's own properties. One that is absent or empty takes its default. */
export function readSettings(
  { file, properties }: { file: string; properties: Properties },
  landings: readonly Landing[],
  problems: Problems,
): Settings {
  const stated = (property: string): string => {
    const value = properties.get(property);
    if (value === null) problems.add({ code: 'mapPropertyNotText', property });
    return value ?? '';
  };
  const refuse = (property: string, value: string, allowed: readonly string[]): void =>
    problems.add({ code: 'badChoice', property, value, allowed });

  const choice = <T extends string>(property: string, options: readonly T[]): T => {
    const text = stated(property) || itemAt(options, 0);
    const chosen = findNamed(options, text);
    if (!chosen) refuse(property, text, options);
    return chosen ?? itemAt(options, 0);
  };
  const count = (property: 'wood' | 'stone'): number => {
    const text = stated(property) || DEFAULTS[property];
    if (/^\d{1,6}$/.test(text)) return Number(text);
    problems.add({ code: 'badAmount', property, value: text });
    return 0;
  };
  const buildable = (): BuildingKind[] => {
    const listed = stated('buildings').match(/[^\s,;]+/g) ?? BUILDABLE;
    const names = new Set(listed.map(plainName));
    const unknown = [...names].filter((name) => !findNamed(BUILDABLE, name));
    if (unknown.length > 0) refuse('buildings', unknown.join(', '), BUILDABLE);
    return BUILDABLE.filter((kind) => names.has(plainName(kind)));
  };
  const name = stated('name') || baseName(file).replace(/(.)\.\w+$/, '$1');

  const pace = choice('battlepace', PACE_KINDS);
  const boonsFrom = choice('boonsfrom', ['never', ...FIRST_OFFERS]);
  return {
    ...(pace !== 'classic' && { pace }),
    ...(boonsFrom !== 'never' && { boonsFrom }),
    aim: choice('aim', AIMS),
    region: choice('region', REGIONS),
    name: oneLine(name, LONGEST_NAME),
    waves: readWaves(stated('waves') || DEFAULTS.waves, landings, problems),
    stock: { wood: count('wood'), stone: count('stone') },
    buildable: buildable(),
  };
}
