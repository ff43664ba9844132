import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface ConfirmProps {
  readonly title: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
  readonly children: ComponentChildren;
}

/** Asks before something is lost for good. The safe answer has the focus. */
export function Confirm({ title, yes, no, onYes, onNo, children }: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <Button autofocus onPress={onNo}>
        {no}
      </Button>
      <Button colour="red" onPress={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} colour="red" actions={actions} onDismiss={onNo}>
      {children}
    </Dialog>
  );
}
