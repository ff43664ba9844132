import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { IconName } from '../../platform/art/generated/icons';
import './Counter.css';
import { Icon } from './Icon';

interface CounterProps {
  readonly icon: IconName;
  readonly label: string;
  /** A signal changes it with no render. */
  readonly value: number | string | ReadonlySignal<number>;
}

/** A picture and a number, which bumps whenever it changes. */
export function Counter({ icon, label, value }: CounterProps): JSX.Element {
  const digits = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const bump = (): void => void digits.current?.classList.toggle('again');
    if (typeof value === 'object') return value.subscribe(bump);
    bump();
    return undefined;
  }, [value]);
  return (
    <div class="counter plate">
      <Icon name={icon} label={label} />
      <strong ref={digits}>{value}</strong>
    </div>
  );
}
