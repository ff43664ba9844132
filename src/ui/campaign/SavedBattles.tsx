import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { looseBattles } from '../../systems/progress/savedBattles';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { BattleRows } from './BattleRows';

const words = TEXT.campaign;

/** Every battle that was left unfinished. */
export function SavedBattles({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  return (
    <Dialog
      title={words.savedBattles}
      onDismiss={onClose}
      actions={<Button onPress={onClose}>{TEXT.close}</Button>}
    >
      <BattleRows app={app} battles={looseBattles(app.profile.save.value)} onEmptied={onClose} />
    </Dialog>
  );
}
