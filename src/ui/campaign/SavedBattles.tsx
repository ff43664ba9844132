import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { TEXT } from '../text';
import { campaign as words } from '../text/campaign';
import { BattleRows } from './BattleRows';

/** Every battle that was left unfinished. */
export function SavedBattles({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  return (
    <Dialog
      title={words.savedBattles}
      onDismiss={onClose}
      actions={<Button onPress={onClose}>{TEXT.close}</Button>}
    >
      <BattleRows app={app} battles={app.profile.save.value.battles} onEmptied={onClose} />
    </Dialog>
  );
}
