import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { Button } from './Button';

/** Closes a dialog that asks nothing. */
export function DoneButton({ onPress }: { onPress: () => void }): JSX.Element {
  return (
    <Button colour="green" autofocus onPress={onPress}>
      {TEXT.tactics.done}
    </Button>
  );
}
