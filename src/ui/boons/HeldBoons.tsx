import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { Battle } from '../../systems/tactics/battle';
import { boonsOf } from '../../systems/tactics/effects/heldBoons';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { BoonCard } from './BoonCard';
import { BoonIcon } from './BoonIcon';
import './HeldBoons.css';

const words = TEXT.offer;

interface HeldProps {
  readonly battle: Battle;
  readonly onClose: () => void;
}

export function HeldBoonsDialog({ battle, onClose }: HeldProps): JSX.Element {
  const held = boonsOf(battle);
  const done = <DoneButton onPress={onClose} />;
  return (
    <Dialog title={words.boons} class="held-boons" actions={done} onDismiss={onClose}>
      {held.length === 0 && <p>{battle.boons ? words.noneHeld : words.noneHere}</p>}
      {held.map((boon) => (
        <BoonCard key={boon} battle={battle} boon={boon} />
      ))}
    </Dialog>
  );
}

/** For a result: the icons of the boons held, on a button that opens their cards. */
export function BoonRow({
  battle,
  onPress,
}: {
  battle: Battle;
  onPress: () => void;
}): JSX.Element | null {
  const held = boonsOf(battle);
  if (held.length === 0) return null;
  return (
    <Button class="boon-row wide" label={words.heldCount({ count: held.length })} onPress={onPress}>
      {held.map((boon) => (
        <BoonIcon key={boon} boon={boon} />
      ))}
    </Button>
  );
}
