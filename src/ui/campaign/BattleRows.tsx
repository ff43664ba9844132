import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeBackTo } from '../../app/route';
import { withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { dropBattle, type SavedBattle } from '../../systems/progress/savedBattles';
import { forgoSiegeTry } from '../../systems/progress/stamps';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { titleOfBattle } from '../wording/progress';
import { describeBattle } from './describeBattle';
import '../kit/TabbedDialog.css';

const words = TEXT.campaign;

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
    app.profile.update((save) => {
      dropBattle(save, id);
      forgoSiegeTry(save.daily, id);
    });
    setDoomed(undefined);
    if (battles.length === 1) onEmptied?.();
  };
  return (
    <>
      {battles.map((battle) => {
        const lines = describeBattle(battle);
        const label = withCommas([titleOfBattle(battle), ...lines]);
        return (
          <div key={battle.id} class="entry" role="group" aria-label={label}>
            <Icon name={battle.isNight ? 'moon' : 'sun'} />
            <div>
              <strong>{titleOfBattle(battle)}</strong>
              {lines.map((line) => (
                <span key={line}>{line}</span>
              ))}
            </div>
            <Button
              label={words.giveUp({ name: titleOfBattle(battle) })}
              onPress={() => setDoomed(battle)}
            >
              <Glyph name="cross" />
            </Button>
            <Button
              colour="green"
              label={words.goOnWith({ name: titleOfBattle(battle) })}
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
          <p>{words.giveUpAsk({ name: titleOfBattle(doomed) })}</p>
          <p>{withCommas(describeBattle(doomed))}</p>
        </Confirm>
      )}
    </>
  );
}
