import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { IconName } from '../../platform/art/generated/icons';
import './Counter.css';
import { Icon } from './Icon';
import { useReplay } from './useReplay';

interface CounterProps {
  readonly icon: IconName;
  readonly label: string;
  /** A signal changes it with no render. */
  readonly value: number | string | ReadonlySignal<number>;
}

/** A picture and a number, which bumps whenever it changes. */
export function Counter({ icon, label, value }: CounterProps): JSX.Element {
  return (
    <div class="counter plate">
      <Icon name={icon} label={label} />
      <strong ref={useReplay(value)}>{value}</strong>
    </div>
  );
}
