import type { ComponentChildren, JSX } from 'preact';
import type { IconName } from '../../platform/art/generated/icons';
import { Icon } from './Icon';
import './Entry.css';

interface EntryProps {
  readonly icon: IconName;
  readonly name: string;
  readonly detail: ComponentChildren;
  /** Whatever acts on it. */
  readonly children?: ComponentChildren;
}

/** A picture, and a name over a line of detail. */
export function Entry({ icon, name, detail, children }: EntryProps): JSX.Element {
  return (
    <div class="entry">
      <Icon name={icon} />
      <div>
        <strong>{name}</strong>
        {detail}
      </div>
      {children}
    </div>
  );
}
