import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Glyph } from './Glyph';
import './TabbedDialog.css';

export interface Tab {
  readonly name: string;
  readonly picture: ComponentChildren;
  readonly page: ComponentChildren;
}

interface TabbedDialogProps {
  readonly title: string;
  readonly tabs: readonly [Tab, ...Tab[]];

  readonly onClose: () => void;
  /** Sits on the upper left corner, across from the close button. */
  readonly badge?: ComponentChildren;
  readonly class?: string;
}

/** A dialog of one size whatever its page, so that its tabs stay under the finger. */
export function TabbedDialog(props: TabbedDialogProps): JSX.Element {
  const { title, tabs, onClose, badge } = props;
  const [chosen, choose] = useState(0);
  const actions = (
    <>
      {tabs.map(({ name, picture }, index) => (
        <Button
          key={index}
          class="tab"
          colour="blue"
          pressed={index === chosen}
          autofocus={index === chosen}
          onPress={() => choose(index)}
        >
          {picture}
          {name}
        </Button>
      ))}
      <Button class="corner-close" colour="red" label={TEXT.close} onPress={onClose}>
        <Glyph name="cross" />
      </Button>
      {badge && <div class="corner-badge">{badge}</div>}
    </>
  );
  return (
    <Dialog
      title={title}
      class={`tabbed ${props.class ?? ''}`}
      page={String(chosen)}
      actions={actions}
      onDismiss={onClose}
    >
      {tabs[chosen]?.page}
    </Dialog>
  );
}
