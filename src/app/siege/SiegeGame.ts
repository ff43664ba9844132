import type { Company } from '../../systems/expedition/companies';
import type { SiegeSpec } from '../../systems/expedition/siege';
import type { SiegeLink } from './SiegeLink';

/** A siege in play. */
export interface SiegeGame {
  readonly spec: SiegeSpec;
  readonly company: Company;
  /** Only a first try counts. */
  readonly isPractice: boolean;
  /** The friend's, if it is being watched or played against. */
  readonly rival?: SiegeLink;
}
