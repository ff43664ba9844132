import type { ComponentChildren, JSX } from 'preact';
import type { BattleContext } from '../../app/tactics/BattleContext';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';

interface AskProps {
  readonly parts: BattleContext;
  readonly title: string;
  readonly yes: string;
  readonly no: string;
  /** Saying yes loses the battle. */
  readonly isGrave?: boolean;
  /** Saying yes will be refused. */
  readonly isDimmed?: boolean;
  readonly note?: string;
  readonly onYes: () => void;
  readonly children: ComponentChildren;
}

export function Ask({
  parts,
  title,
  yes,
  no,
  isGrave,
  isDimmed,
  note,
  onYes,
  children,
}: AskProps): JSX.Element {
  const actions = (
    <>
      <Button onPress={() => parts.dialogs.close()}>{no}</Button>
      <Button colour={isGrave ? 'red' : 'green'} dimmed={isDimmed} autofocus onPress={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onDismiss={() => parts.dialogs.close()}>
      <p class="question">{children}</p>
      {note && <strong>{note}</strong>}
    </Dialog>
  );
}
