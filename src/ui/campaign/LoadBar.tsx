import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { Strength } from '../../systems/tactics/effects/statTypes';
import { loadFor, loadLimits, SPEEDS } from '../../systems/tactics/movement/load';
import { Icon } from '../kit/Icon';

const MARKED = ['light', 'medium', 'heavy'] as const;

/** A weight against a hero's limits, which cut the bar into thirds, each with its speed. */
export function LoadBar({ strength, pounds }: { strength: Strength; pounds: number }): JSX.Element {
  const [, , most] = loadLimits(strength);
  const load = loadFor(strength, pounds);
  const { loads, pounds: inPounds } = TEXT.tactics;
  const isOverFill = (third: number): boolean => pounds / most > third / MARKED.length;
  return (
    <div
      class={`load-bar ${load}`}
      role="meter"
      aria-label={TEXT.tactics.load}
      aria-valuemax={most}
      aria-valuenow={pounds}
      aria-valuetext={`${inPounds({ pounds })}, ${loads[load]}`}
    >
      <i style={{ width: `${(100 * pounds) / most}%` }} />
      {MARKED.map((mark, index) => (
        <span
          key={mark}
          class={`${mark === load ? 'reached' : ''} ${isOverFill(index) ? 'outlined' : ''}`}
        >
          {loads[mark]} <Icon name="boot" />
          {SPEEDS[mark]}
        </span>
      ))}
    </div>
  );
}
