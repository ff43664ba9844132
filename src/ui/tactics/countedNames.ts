import type { Thing } from '../../app/tactics/things';
import { countEach, withCommas } from '../../locales/format';
import { isEnemy } from '../../systems/tactics/victim';
import { nameOf } from '../wording/almanac';
import { enemyNameOf } from './describeElite';

/** Names each sort once, with how many there are. */
export function countedNames(things: readonly Pick<Thing, 'kind'>[]): string {
  const names = things.map((thing) => (isEnemy(thing) ? enemyNameOf(thing) : nameOf(thing)));
  return withCommas(countEach(names));
}
