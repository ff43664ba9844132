import { signal } from '@preact/signals';
import { scoreToBeat } from '../../systems/catalog/scoreCheck';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import type { SiegeSpec } from '../../systems/expedition/siege';
import { checkSiege, type SiegeCheck } from '../../systems/expedition/siegeReplay';
import { leadingChallenges, type RunRecord } from '../../systems/runner/sharing/challenge';
import { inSlices } from '../inSlices';
import type { SiegeRoute } from '../route';

/** A friend's siege, and what a replay says of it. */
export class SiegeLink {
  readonly record?: RunRecord;
  readonly isTooLong: boolean;
  /** Undefined while it is being replayed. */
  readonly check = signal<SiegeCheck>();
  readonly checked: Promise<void>;

  constructor(
    readonly spec: SiegeSpec,
    readonly challenge: string,
  ) {
    this.isTooLong = challenge.length > LINK_LIMITS.read;
    const record = this.isTooLong ? undefined : leadingChallenges(spec.seed, challenge)[0];
    this.record = record;
    this.checked = record
      ? inSlices(checkSiege(spec.version, record)).then((check) => void (this.check.value = check))
      : Promise.resolve();
  }

  /** The score to beat, unless the orders are no siege at all. */
  get score(): number | undefined {
    const { record } = this;
    const check = this.check.value;
    return record && check && check.verdict !== 'illegal'
      ? scoreToBeat(record.points, check)
      : undefined;
  }

  routeTo(show?: 'film' | 'play'): SiegeRoute {
    return { ...routeOfSiege(this.spec), show, challenge: this.challenge, seed: this.spec.seed };
  }
}

/** The seed comes last, so that a link cut anywhere in it fails its checksum. */
export function routeOfSiege({ seed, version }: SiegeSpec, challenge?: string): SiegeRoute {
  return { mode: 'siege', v: String(version), show: undefined, resume: undefined, challenge, seed };
}
