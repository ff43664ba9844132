import { FIRST_VERSION } from '../../catalog/version';
import type { Arrival } from '../mission';
import { dealHorde } from './dealHorde';
import { dealRaid } from './dealRaid';

/** The wave that a seed sends on a night, counted from 1. */
export function dealWave(
  seed: string,
  version: number,
  night: number,
  landings: number,
): Arrival[] {
  return (version === FIRST_VERSION ? dealHorde : dealRaid)(seed, version, night, landings);
}
