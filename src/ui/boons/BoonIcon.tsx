import type { JSX } from 'preact';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { Icon } from '../kit/Icon';

/** A boon with no icon of its name is a type error here. */
export function BoonIcon({ boon }: { boon: Boon }): JSX.Element {
  return <Icon name={`boon-${boon}`} />;
}
