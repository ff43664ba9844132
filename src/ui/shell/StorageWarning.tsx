import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { exportProgress } from '../../app/progress/saveTransfer';
import { storageRisk } from '../../app/progress/storageRisk';
import { TEXT } from '../../locales/text';
import { openInOwnTab } from '../../platform/page';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { OnTop } from '../kit/OnTop';

const words = TEXT.saves;

/** Says that the browser may forget the save, and offers the ways to keep it. */
export function StorageWarning({
  app,
  onClose,
}: {
  app: App;
  onClose: () => void;
}): JSX.Element | null {
  const risk = storageRisk.value;
  if (!risk) return null;
  return (
    <OnTop class="notice storage-warning plate" role="alert">
      <p>{words.atRisk[risk]}</p>
      <div>
        <Button colour="green" onPress={() => exportProgress(app.profile)}>
          <Glyph name="share" />
          {words.export}
        </Button>
        {risk === 'framed' && (
          <Button colour="blue" onPress={openInOwnTab}>
            {words.ownTab}
          </Button>
        )}
        <Button onPress={onClose}>{words.understood}</Button>
      </div>
    </OnTop>
  );
}
