import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { HeldBoonsDialog } from '../boons/HeldBoons';
import { OfferDialog } from '../boons/OfferDialog';
import { TonightDialog } from '../boons/Tonight';
import { WagerDialog } from '../boons/WagerDialog';
import { nameOf } from '../wording/almanac';
import { Ask } from './Ask';
import { BattleMenu, HelpDialog } from './BattleMenu';
import { CallNightDialog, SellDialog, UpgradeDialog, WorkersDialog } from './DayDialogs';

const words = TEXT.tactics;

export function Dialogs({
  app,
  session,
}: {
  app: App;
  session: TacticsSession;
}): JSX.Element | null {
  const { parts } = session;
  const battle = parts.watch();
  switch (parts.dialogs.current) {
    case undefined:
      return null;
    case 'menu':
      return <BattleMenu app={app} session={session} />;
    case 'help':
      return <HelpDialog session={session} />;
    case 'workers':
      return <WorkersDialog parts={parts} />;
    case 'sell':
      return <SellDialog parts={parts} />;
    case 'upgrade':
      return <UpgradeDialog parts={parts} />;
    case 'offer':
    case 'lastOffer': {
      const name = parts.dialogs.current;
      return <OfferDialog key={name} parts={parts} isLast={name === 'lastOffer'} />;
    }
    case 'boons':
      return <HeldBoonsDialog battle={battle} onClose={() => parts.dialogs.close()} />;
    case 'tonight':
      return <TonightDialog battle={battle} onClose={() => parts.dialogs.close()} />;
    case 'callNight':
      return battle.wager ? (
        <WagerDialog parts={parts} wager={battle.wager} />
      ) : (
        <CallNightDialog parts={parts} />
      );
    case 'endTurn':
      return (
        <Ask
          parts={parts}
          title={words.endTurnAsk}
          yes={words.endAnyway}
          isGrave={parts.turns.wouldLose}
          no={words.notYet}
          onYes={() => parts.turns.conclude('endTurn')}
        >
          {parts.turns.wouldLose
            ? words.endingLoses
            : words.canStillHit({ names: parts.turns.attackers.map(nameOf) })}
        </Ask>
      );
  }
}
