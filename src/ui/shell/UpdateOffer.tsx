import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { acceptUpdate, allowUpdates, update } from '../../platform/updates';
import { Button } from '../kit/Button';
import { TEXT } from '../text';
import './UpdateOffer.css';

/** Offers a new build. Only while this is on the screen may one take over, so it is the title's alone. */
export function UpdateOffer(): JSX.Element | null {
  useLayoutEffect(allowUpdates, []);
  if (update.value === 'none') return null;
  return (
    <div class="update-offer plate" role="status">
      <p>{update.value === 'held' ? TEXT.updateHeld : TEXT.updateReady}</p>
      <Button colour="green" onPress={acceptUpdate}>
        {TEXT.update}
      </Button>
    </div>
  );
}
