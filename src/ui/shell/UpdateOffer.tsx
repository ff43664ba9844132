import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import { isSavingData, offlineCopy } from '../../platform/offline/offlineCopy';
import { acceptUpdate, allowUpdates, update } from '../../platform/offline/updates';
import { onceOnDevice } from '../../platform/onceOnDevice';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { OfflineDownload } from './OfflineDownload';
import './UpdateOffer.css';

const offlineOffer = onceOnDevice('offlineOffer');

/** With Data Saver on, the game is not fetched whole unless the player asks. Settings has the offer too. */
function OfflineOffer(): JSX.Element | null {
  const isWanting = useComputed(() => (offlineCopy.value?.state ?? 'whole') !== 'whole').value;
  const wasShown = useRef(false);
  wasShown.current ||= isWanting && isSavingData();
  if (!wasShown.current || offlineOffer.isClosed.value) return null;
  return (
    <div class="update-offer offline-offer plate">
      <OfflineDownload />
      <Button label={TEXT.offline.notNow} onPress={offlineOffer.close}>
        <Glyph name="cross" />
      </Button>
    </div>
  );
}

/** Offers a new build. Only while this is on the screen may one take over, so it is the title's alone. */
export function UpdateOffer(): JSX.Element | null {
  useLayoutEffect(allowUpdates, []);
  if (update.value === 'none') return <OfflineOffer />;
  return (
    <div class="update-offer plate" role="status">
      <p>{update.value === 'held' ? TEXT.updateHeld : TEXT.updateReady}</p>
      <Button colour="green" onPress={acceptUpdate}>
        {TEXT.update}
      </Button>
    </div>
  );
}
