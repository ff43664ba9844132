import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeBackTo } from '../../app/route';
import { dropBattles, type SavedBattle } from '../../systems/progress/savedBattles';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import '../kit/TabbedDialog.css';
import { TEXT } from '../text';
import { campaign as words } from '../text/campaign';

/** Every battle that was left unfinished, to go on with or to give up. */
export function SavedBattles({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const [doomed, setDoomed] = useState<SavedBattle>();
  const { battles } = app.profile.save.value;
  const giveUp = (): void => {
    app.profile.update((save) => dropBattles(save, ({ id }) => id === doomed?.id));
    setDoomed(undefined);
    if (battles.length === 1) onClose();
  };
  return (
    <Dialog
      title={words.savedBattles}
      onDismiss={onClose}
      actions={<Button onPress={onClose}>{TEXT.close}</Button>}
    >
      {battles.map((battle) => (
        <div key={battle.id} class="entry" role="group" aria-label={battle.name}>
          <Icon name={battle.isNight ? 'moon' : 'sun'} />
          <div>
            <strong>{battle.name}</strong>
            {TEXT.progress.when(battle)}
          </div>
          <Button label={words.giveUp(battle.name)} onPress={() => setDoomed(battle)}>
            <Glyph name="cross" />
          </Button>
          <Button
            colour="green"
            label={TEXT.progress.continue}
            onPress={() => app.go(routeBackTo(battle))}
          >
            <Glyph name="play" />
          </Button>
        </div>
      ))}
      {doomed && (
        <Confirm
          title={words.giveUpYes}
          yes={words.giveUpYes}
          no={words.giveUpNo}
          onYes={giveUp}
          onNo={() => setDoomed(undefined)}
        >
          <p>{words.giveUpAsk(doomed.name)}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
