import type { ComponentChildren, JSX } from 'preact';
import { cancelPending } from '../../app/tactics/cancelPending';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { tacticsKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { Squeezed } from '../kit/Squeezed';

const words = TEXT.tactics;

export interface DeedProps {
  readonly icon: IconName;
  readonly name: string;
  readonly onPress: () => void;
  readonly class?: string;
  readonly hint?: string;
  readonly shortcut?: string;
  readonly dimmed?: boolean;
  readonly pressed?: boolean;
  readonly children?: ComponentChildren;
}

export function DeedButton({ icon, name, children, ...button }: DeedProps): JSX.Element {
  return (
    <Button class="deed" colour="blue" {...button}>
      <Icon name={icon} />
      <Squeezed>{name}</Squeezed>
      {children}
    </Button>
  );
}

export function CancelDeed({
  parts,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode'>;
}): JSX.Element {
  return (
    <Button
      colour="red"
      class="verdict"
      label={words.cancel}
      shortcut={tacticsKey('back')}
      onPress={() => cancelPending(parts)}
    >
      <Glyph name="cross" />
    </Button>
  );
}

export function ConfirmDeed({
  onPress,
  dimmed,
  class: shape = 'verdict',
}: Pick<DeedProps, 'onPress' | 'dimmed' | 'class'>): JSX.Element {
  return (
    <Button
      colour="green"
      class={`${shape} yes`}
      label={words.confirm}
      shortcut={tacticsKey('activate')}
      dimmed={dimmed}
      onPress={onPress}
    >
      <Glyph name="check" />
    </Button>
  );
}
