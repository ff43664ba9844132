import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { beginExpedition } from '../../app/expedition/openExpedition';
import type { CharterTrouble } from '../../app/expedition/readCharter';
import { paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Charter } from '../../systems/expedition/expedition';
import { expeditionUnderWay } from '../../systems/progress/expeditionRecords';
import { TOP_RANK } from '../../systems/tactics/content/effects/ranks';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Entry } from '../kit/Entry';
import { HomeButton } from '../kit/HomeButton';
import { charterWords } from '../wording/expedition';

const words = TEXT.expedition;

interface QuestionProps {
  readonly app: App;
  readonly charter: Charter;
  readonly troubles: readonly CharterTrouble[];
}

/** Says what is wrong with an address and offers the nearest thing, or asks before one expedition ends another. */
export function CharterQuestion({ app, charter, troubles }: QuestionProps): JSX.Element {
  const { company, rank } = charter;
  const wouldEnd =
    !app.flags.autopilot && expeditionUnderWay(app.profile.save.value.expeditions) !== undefined;
  const actions = (
    <>
      <HomeButton app={app} />
      {wouldEnd && (
        <Button colour="green" autofocus onPress={() => app.go({ mode: 'expedition' })}>
          {words.goOnWithMine}
        </Button>
      )}
      <Button
        colour={wouldEnd ? 'red' : 'green'}
        once
        autofocus={!wouldEnd}
        onPress={() => beginExpedition(app, charter).goOn()}
      >
        {words.setOut}
      </Button>
    </>
  );
  return (
    <Dialog
      title={words.question}
      colour="gold"
      actions={actions}
      onDismiss={() => app.go({ mode: 'title' })}
    >
      {troubles.length > 0 && (
        <p role="alert">
          {paragraph([
            ...troubles.map(({ kind, asked }) => words.troubles[kind]({ asked, top: TOP_RANK })),
            words.nearest({ company: words.companies[company].name, rank }),
          ])}
        </p>
      )}
      <Entry
        icon={`company-${company}`}
        name={charterWords(charter)}
        detail={words.companies[company].detail}
      />
      {wouldEnd && <p>{words.wouldEnd}</p>}
    </Dialog>
  );
}
