import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeOfCharter } from '../../app/expedition/readCharter';
import { writeQuery } from '../../app/route';
import { number, paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { linkTo } from '../../platform/share';
import { destinationOf, lastBossOf } from '../../systems/expedition/destinations';
import type { Expedition } from '../../systems/expedition/expedition';
import { outpostAt } from '../../systems/expedition/outpostCache';
import { storyOf } from '../../systems/expedition/story';
import type { StoredExpedition } from '../../systems/progress/expeditionRecords';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { Confetti } from '../result/Confetti';
import { Figures } from '../result/Figures';
import { ShareDialog } from '../sharing/ShareDialog';
import { nameOf, theNameOf } from '../wording/almanac';
import { charterWords } from '../wording/expedition';
import { islandName } from '../wording/islandName';
import { JourneyChart } from './JourneyChart';
import { BoonIcons } from './PartyRows';

const words = TEXT.expedition;

interface EndingProps {
  readonly app: App;
  readonly expedition: Expedition;
  /** The autopilot's has none. */
  readonly stored?: StoredExpedition;
  /** Given when it is looked back on, from the history. */
  readonly onBack?: () => void;
}

function howItEnded(expedition: Expedition): string {
  const { fall, company } = expedition;
  const line = words.endings[fall?.defeat ?? 'won']({
    company: words.companies[company].name,
    boss: theNameOf({ kind: lastBossOf(expedition) }),
    island: islandName(outpostAt(destinationOf(expedition)).name),
  });
  return paragraph([
    line,
    !!fall?.striker && words.struckBy({ name: theNameOf({ kind: fall.striker }) }),
  ]);
}

function Unlocks({
  stored: { opened, openedRank },
}: {
  stored: StoredExpedition;
}): JSX.Element | null {
  if (opened.length === 0 && openedRank === undefined) return null;
  return (
    <ul class="camp-news unlocks plate">
      {opened.map((company) => (
        <li key={company}>
          <Icon name={`company-${company}`} />
          {words.opened({ name: words.companies[company].name })}
        </li>
      ))}
      {openedRank !== undefined && (
        <li>
          <Icon name="laurel" />
          {words.openedRank({ rank: openedRank })}
        </li>
      )}
    </ul>
  );
}

/** The story of an expedition that is over: the way, the boons, the best turn, what did it, and what it opened. */
export function ExpeditionEnding({ app, expedition, stored, onBack }: EndingProps): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { stage, company, rank, heroes, boons } = expedition;
  const { nights, kills, bestTurn, champion, damage } = storyOf(expedition);
  const isWon = stage === 'won';
  const crest = (
    <>
      <div class={`ending-company ${isWon ? '' : 'fallen'}`}>
        {heroes.map(({ kind }) => (
          <Icon key={kind} name={kind} label={nameOf({ kind })} />
        ))}
      </div>
      {isWon && <Confetti />}
    </>
  );
  const actions = (
    <>
      {!onBack && <HomeButton app={app} />}
      <Button colour="blue" onPress={() => setSharing(true)}>
        {TEXT.runner.share}
      </Button>
      <Button
        colour="green"
        class="camp-main"
        autofocus
        onPress={onBack ?? (() => app.go({ mode: 'expedition', show: 'muster' }))}
      >
        {onBack ? TEXT.campaign.back : words.another}
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={isWon ? words.won : words.lost}
        colour={isWon ? 'gold' : 'red'}
        class={`camp-sheet expedition-ending ${isWon ? 'triumph' : ''}`}
        crest={crest}
        actions={actions}
        onDismiss={onBack}
      >
        <div>
          <JourneyChart expedition={expedition} />
          <p>
            {(rank > 0 || !isWon) && (
              <strong class="camp-heading">{charterWords(expedition)}</strong>
            )}
            {howItEnded(expedition)}
          </p>
        </div>
        <div>
          {stored && <Unlocks stored={stored} />}
          <Figures
            figures={[
              ['moon', TEXT.skirmish.nightsHeld, nights],
              ['shambler', TEXT.tactics.tally.slain, kills],
              ['skull', words.bestTurn, bestTurn],
              ['gem', TEXT.tactics.gems, number(stored?.gems ?? 0)],
            ]}
          />
          <BoonIcons boons={boons} />
          {champion && (
            <p class="camp-note">
              <Icon name={champion} />{' '}
              {words.champion({ name: nameOf({ kind: champion }), damage: damage[champion] ?? 0 })}
            </p>
          )}
        </div>
      </Dialog>
      {isSharing && (
        <ShareDialog
          text={
            isWon
              ? words.shareText.won({ company: words.companies[company].name, rank })
              : words.shareText.lost({ company: words.companies[company].name, nights })
          }
          link={linkTo(writeQuery(routeOfCharter(expedition)))}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
