import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeOfCharter } from '../../app/expedition/readCharter';
import { randomSeed } from '../../app/runner/seeds';
import { playSound } from '../../app/sound/playSound';
import { paragraph } from '../../locales/format';
import { say, TEXT } from '../../locales/text';
import { CONTENT_VERSION } from '../../systems/catalog/version';
import {
  COMPANIES,
  COMPANY_IDS,
  FIRST_COMPANY,
  type Company,
} from '../../systems/expedition/companies';
import { partyOf } from '../../systems/expedition/party';
import {
  isCompanyOpen,
  latestExpedition,
  type ExpeditionRecords,
} from '../../systems/progress/expeditionRecords';
import { RANK_RULES } from '../../systems/tactics/content/effects/ranks';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Entry } from '../kit/Entry';
import { Glyph } from '../kit/Glyph';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { outOf, rankLine } from '../wording/progress';
import { describePrize } from './describePrize';
import { ExpeditionHistory } from './History';
import { PartyRows } from './PartyRows';

const words = TEXT.expedition;

function RankPicker({
  rank,
  top,
  onChange,
}: {
  rank: number;
  top: number;
  onChange: (rank: number) => void;
}): JSX.Element {
  const rule = RANK_RULES[rank - 1];
  return (
    <div class="rank-picker">
      <Button
        label={words.rankDown}
        dimmed={rank === 0}
        onPress={() => onChange(Math.max(0, rank - 1))}
      >
        <Glyph name="minus" />
      </Button>
      <p role="status">
        <strong>{words.rank({ rank })}</strong>
        {rule ? paragraph([rankLine(rule), rank > 1 && words.andLower]) : words.noRank}
      </p>
      <Button
        label={words.rankUp}
        dimmed={rank === top}
        onPress={() => onChange(Math.min(top, rank + 1))}
      >
        <Glyph name="plus" />
      </Button>
    </div>
  );
}

function HowToOpen({
  company,
  records,
}: {
  company: Company;
  records: ExpeditionRecords;
}): JSX.Element | null {
  const { opensAt } = COMPANIES[company];
  if (!opensAt) return null;
  const { deed, count } = opensAt;
  return (
    <p class="camp-news plate" role="status">
      <Icon name="lock" />
      {say(words.opensWith[deed], { count })}
      {count > 1 && <strong>{outOf(records.deeds[deed] ?? 0, count)}</strong>}
    </p>
  );
}

/** Chooses a company and a rank. */
export function Muster({ app }: { app: App }): JSX.Element {
  const { expeditions: records } = app.profile.save.value;
  const latest = latestExpedition(records);
  const [company, setCompany] = useState(
    latest?.opened[0] ??
      (latest && isCompanyOpen(records, latest.company) ? latest.company : FIRST_COMPANY),
  );
  const [rank, setRank] = useState(0);
  const [showsHistory, setShowsHistory] = useState(false);
  const isOpen = isCompanyOpen(records, company);
  const { boon } = COMPANIES[company];
  const begin = (): void => {
    if (isOpen)
      app.go(routeOfCharter({ seed: randomSeed(), version: CONTENT_VERSION, company, rank }));
    else playSound('refuse');
  };
  const actions = (
    <>
      <HomeButton app={app} />
      {records.history.length > 0 && (
        <Button colour="blue" onPress={() => setShowsHistory(true)}>
          {words.history}
        </Button>
      )}
      <Button colour="green" class="camp-main" dimmed={!isOpen} autofocus onPress={begin}>
        {words.setOut}
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={words.title}
        class="camp-sheet muster"
        actions={actions}
        onDismiss={() => app.go({ mode: 'title' })}
      >
        <div>
          <p class="camp-note">{words.pitch}</p>
          <div class="crests">
            {COMPANY_IDS.map((id) => {
              const { name } = words.companies[id];
              const isLocked = !isCompanyOpen(records, id);
              const won = records.ranksWon[id];
              return (
                <Button
                  key={id}
                  label={isLocked ? words.locked({ name }) : name}
                  pressed={id === company}
                  dimmed={isLocked && id !== company}
                  onPress={() => setCompany(id)}
                >
                  <Icon name={`company-${id}`} />
                  {isLocked && (
                    <span class="crest-mark">
                      <Icon name="lock" />
                    </span>
                  )}
                  {won !== undefined && (
                    <span class="crest-mark">
                      <Icon name="laurel" />
                      {won}
                    </span>
                  )}
                </Button>
              );
            })}
          </div>
          {!isOpen && <HowToOpen company={company} records={records} />}
          {isOpen && records.topRank > 0 && (
            <RankPicker rank={rank} top={records.topRank} onChange={setRank} />
          )}
        </div>
        <div aria-live="polite">
          <p>
            <strong class="camp-heading">{words.companies[company].name}</strong>
            {words.companies[company].detail}
          </p>
          <PartyRows {...partyOf(company)} />
          <Entry {...describePrize({ kind: 'boon', boon })} />
        </div>
      </Dialog>
      {showsHistory && (
        <ExpeditionHistory
          history={records.history}
          app={app}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </>
  );
}
