import type { JSX } from 'preact';
import { hazardRules } from '../../systems/runner/content/hazards';
import type { Obstacle, RunEnding } from '../../systems/runner/ending';
import { TEXT } from '../text';

function adviceOn(obstacle: Obstacle): string {
  const { advice } = TEXT.runner;
  if (obstacle === 'deck') return advice.ramp;
  return advice[obstacle === 'gap' ? obstacle : hazardRules(obstacle).answer];
}

/** What ended a run, and what to do about it next time. */
export function Cause({ ending }: { ending: RunEnding }): JSX.Element {
  return (
    <p>
      {TEXT.runner.cause(ending)} <em class="advice">{adviceOn(ending.obstacle)}</em>
    </p>
  );
}
