import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEXT } from '../text';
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
  /** The name of the tab to open at, if not the first. */
  readonly opensAt?: string;
  readonly onClose: () => void;
  /** Sits on the upper left corner, across from the close button. */
  readonly badge?: ComponentChildren;
  readonly class?: string;
}

/** A dialog of one size whatever its page, so that its tabs stay under the finger. */
export function TabbedDialog(props: TabbedDialogProps): JSX.Element {
  const { title, tabs, onClose, badge } = props;
  const [chosen, choose] = useState(props.opensAt ?? tabs[0].name);
  const actions = (
    <>
      {tabs.map(({ name, picture }) => (
        <Button
          key={name}
          class="tab"
          colour="blue"
          pressed={name === chosen}
          autofocus={name === chosen}
          onPress={() => choose(name)}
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
      page={chosen}
      actions={actions}
      onDismiss={onClose}
    >
      {tabs.find(({ name }) => name === chosen)?.page}
    </Dialog>
  );
}
