import type { JSX } from 'preact';
import type { IconName } from '../../platform/art/generated/icons';
import { Icon } from '../kit/Icon';

export type Figure = readonly [icon: IconName, name: string, value: string | number];

/** A row of a result's numbers. */
export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([icon, name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Icon name={icon} />
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
