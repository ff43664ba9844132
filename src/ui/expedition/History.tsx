import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { dateAndTime, withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Expedition } from '../../systems/expedition/expedition';
import type { StoredExpedition } from '../../systems/progress/expeditionRecords';
import { unpackExpedition } from '../../systems/progress/packedExpedition';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Entry } from '../kit/Entry';
import { Icon } from '../kit/Icon';
import { charterWords } from '../wording/expedition';
import { ExpeditionEnding } from './ExpeditionEnding';

const words = TEXT.expedition;

interface HistoryProps {
  readonly app: App;
  readonly history: readonly StoredExpedition[];
  readonly onClose: () => void;
}

function outcomeOf({ stage, fall, legs }: Expedition): string {
  if (stage === 'won') return words.outcome.won;
  return fall?.defeat === 'gaveUp'
    ? words.outcome.gaveUp
    : words.outcome.lost({ leg: legs.length });
}

/** Past expeditions, each of which opens its ending again. */
export function ExpeditionHistory({ app, history, onClose }: HistoryProps): JSX.Element {
  const past = useMemo(
    () =>
      history.flatMap((stored) => {
        const expedition = unpackExpedition(stored);
        return expedition ? { stored, expedition } : [];
      }),
    [history],
  );
  const [open, setOpen] = useState<(typeof past)[number]>();
  if (open) return <ExpeditionEnding app={app} {...open} onBack={() => setOpen(undefined)} />;
  const close = (
    <Button colour="green" autofocus onPress={onClose}>
      {TEXT.close}
    </Button>
  );
  return (
    <Dialog title={words.history} actions={close} onDismiss={onClose}>
      {past.map((each) => {
        const name = charterWords(each.expedition);
        const detail = withCommas([outcomeOf(each.expedition), dateAndTime(each.stored.savedAt)]);
        return (
          <Entry
            key={each.stored.id}
            icon={`company-${each.expedition.company}`}
            name={name}
            detail={detail}
          >
            <Button
              colour={each.stored.stage === 'won' ? 'gold' : 'blue'}
              label={withCommas([name, detail])}
              onPress={() => setOpen(each)}
            >
              <Icon name="book" />
            </Button>
          </Entry>
        );
      })}
    </Dialog>
  );
}
