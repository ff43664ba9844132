import { cacheStats } from '../../effects/cacheStats';
import { holding, type Holder } from '../../effects/held';
import { modified } from '../../effects/modifiers';
import { RUN_EFFECTS } from '../content/effects';
import { POWER_UPS, type PowerUp } from '../content/powerUps';
import type { PowerUpStats, RunStats } from './effect';

const PLAIN_RUN: RunStats = {
  speedFactor: 1,
  smashes: false,
  flies: false,
  drawsGems: false,
  drawsCargo: false,
  gemValue: 1,
  fadeSeconds: 4,
  fells: 'nothing',
  fellReach: 0,
  hooks: false,
  survives: false,
  smashesAreFeats: false,
  jumpsTwice: false,
  cacheGems: 10,
  featValue: 1,
};

const ofRun = cacheStats((kind: 'run', effects) =>
  modified(PLAIN_RUN, { of: 'run', kind }, effects, RUN_EFFECTS),
);

/** A run's stats, with all its effects applied. */
export function runStats({ effects }: Readonly<Holder>): RunStats {
  return ofRun('run', effects);
}

export function powerUpStats({ effects }: Readonly<Holder>, kind: PowerUp): PowerUpStats {
  return modified(
    { seconds: POWER_UPS[kind].seconds },
    { of: 'powerUp', kind },
    effects,
    RUN_EFFECTS,
  );
}

/** The stats of a run that holds this effect and no other. */
export function runStatsWith(effect: string): RunStats {
  return runStats({ effects: holding({ [effect]: 1 }) });
}
