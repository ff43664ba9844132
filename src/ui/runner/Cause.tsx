import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { hazardRules } from '../../systems/runner/content/hazards';
import type { Obstacle, RunEnding } from '../../systems/runner/ending';
import { causeOf } from '../wording/road';

function adviceOn(obstacle: Obstacle): string {
  const { advice } = TEXT.runner;
  if (obstacle === 'deck') return advice.ramp;
  return advice[obstacle === 'gap' ? obstacle : hazardRules(obstacle).answer];
}

/** What ended a run, and what to do about it next time. */
export function Cause({ ending }: { ending: RunEnding }): JSX.Element {
  return (
    <p>
      {causeOf(ending)} <em class="advice">{adviceOn(ending.obstacle)}</em>
    </p>
  );
}
