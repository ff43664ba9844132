import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeBackTo } from '../../app/route';
import { dropBattle, type SavedBattle } from '../../systems/progress/savedBattles';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import '../kit/TabbedDialog.css';
import { campaign as words } from '../text/campaign';
import { describeBattle } from './describeBattle';

interface BattleRowsProps {
  readonly app: App;
  readonly battles: readonly SavedBattle[];
  /** The last of them has been given up. */
  readonly onEmptied?: () => void;
}

/** Unfinished battles, each to go on with or to give up. */
export function BattleRows({ app, battles, onEmptied }: BattleRowsProps): JSX.Element {
  const [doomed, setDoomed] = useState<SavedBattle>();
  const giveUp = ({ id }: SavedBattle): void => {
    app.profile.update((save) => dropBattle(save, id));
    setDoomed(undefined);
    if (battles.length === 1) onEmptied?.();
  };
  return (
    <>
      {battles.map((battle) => {
        const lines = describeBattle(battle);
        const label = [battle.name, ...lines].join(', ');
        return (
          <div key={battle.id} class="entry" role="group" aria-label={label}>
            <Icon name={battle.isNight ? 'moon' : 'sun'} />
            <div>
              <strong>{battle.name}</strong>
              {lines.map((line) => (
                <span key={line}>{line}</span>
              ))}
            </div>
            <Button label={words.giveUp(battle.name)} onPress={() => setDoomed(battle)}>
              <Glyph name="cross" />
            </Button>
            <Button
              colour="green"
              label={words.goOnWith(battle.name)}
              onPress={() => app.go(routeBackTo(battle))}
            >
              <Glyph name="play" />
            </Button>
          </div>
        );
      })}
      {doomed && (
        <Confirm
          title={words.giveUpYes}
          yes={words.giveUpYes}
          no={words.giveUpNo}
          onYes={() => giveUp(doomed)}
          onNo={() => setDoomed(undefined)}
        >
          <p>{words.giveUpAsk(doomed.name)}</p>
          <p>{describeBattle(doomed).join(', ')}</p>
        </Confirm>
      )}
    </>
  );
}
