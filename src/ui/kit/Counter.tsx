import type { JSX } from 'preact';
import type { IconName } from '../../platform/art/generated/icons';
import './Counter.css';
import { Icon } from './Icon';

interface CounterProps {
  readonly icon: IconName;
  readonly label: string;
  readonly value: number | string;
}

/** A picture and a number, which bumps whenever it changes. */
export function Counter({ icon, label, value }: CounterProps): JSX.Element {
  return (
    <div class="counter plate">
      <Icon name={icon} label={label} />
      <strong key={value}>{value}</strong>
    </div>
  );
}
