import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { Route } from '../../app/route';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { MISSION_IDS } from '../../systems/maps/missions';
import { adviceAfter } from '../../systems/progress/defeatAdvice';
import { nightsHeld } from '../../systems/progress/skirmishRecords';
import { keepPercent } from '../../systems/tactics/combat/keepPercent';
import { BoonRow, HeldBoonsDialog } from '../boons/HeldBoons';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Figures, type Figure } from '../result/Figures';
import { ResultSheet, type WayOn } from '../result/ResultSheet';
import { WhatOpened } from '../result/WhatOpened';
import { SiegeResult } from '../siege/SiegeResult';
import { useIslandLink } from '../skirmish/useIslandLink';
import { nameOf } from '../wording/almanac';
import { bossOf, verdictOf } from '../wording/missions';
import { useStartOver } from './useStartOver';
import { Winnings } from './Winnings';

interface ResultProps {
  readonly app: App;
  readonly session: TacticsSession;
}

const words = TEXT.tactics;
const EASIER = { easy: undefined, normal: 'easy', hard: 'normal' } as const;

function figuresOf({ setup, parts, reward }: TacticsSession, bestNights: number): Figure[] {
  const { battle } = parts;
  const { tally } = battle;
  if (setup.skirmish) {
    return [
      ['moon', TEXT.skirmish.nightsHeld, nightsHeld(battle)],
      ['trophy', TEXT.skirmish.bestOn[setup.difficulty], bestNights],
      ['gem', words.tally.gems, reward.gems],
    ];
  }
  return [
    battle.phase === 'won'
      ? ['keep', words.tally.keep, `${keepPercent(battle)}%`]
      : ['wall', words.tally.buildingsLost, tally.buildingsLost],
    ['shambler', words.tally.slain, tally.slainByHeroes + tally.slainOtherwise],
    ['hammer', words.tally.built, tally.built],
  ];
}

/** The likeliest first. */
function waysOn(
  { app, session: { setup, parts, autosave } }: ResultProps,
  startOver: (route: Route) => void,
): [WayOn, ...WayOn[]] {
  const { route, skirmish, difficulty } = setup;
  if (route.mode === 'expedition') return [{ name: TEXT.campaign.onward, go: () => app.go(route) }];
  const afresh = (name: string): WayOn => ({ name, go: () => startOver(route) });
  if (parts.battle.phase === 'won') {
    const next = setup.campaign?.next;
    const again = afresh(words.again);
    if (!next) return [again];
    const onward = { name: TEXT.campaign.onward, go: () => app.go(next) };
    const expedition = { name: TEXT.expedition.title, go: () => app.go({ mode: 'expedition' }) };
    return setup.map === MISSION_IDS.at(-1) ? [onward, expedition, again] : [onward, again];
  }
  const easier = skirmish ? undefined : EASIER[difficulty];
  const gentler =
    easier && route.mode === 'tactics'
      ? [{ name: words.tryOn[easier], go: () => startOver({ ...route, difficulty: easier }) }]
      : [];
  if (!autosave?.dayToRetry) return [afresh(TEXT.retry), ...gentler];
  const back = {
    name: words.backToDay({ day: autosave.dayToRetry }),
    go: () => app.go(autosave.reopenMorning()),
  };
  return [back, afresh(TEXT.campaign.startOver), ...gentler];
}

function LosingOrder({ session }: { session: TacticsSession }): JSX.Element {
  return (
    <Confirm
      title={TEXT.campaign.losingOrder}
      yes={TEXT.campaign.acceptLoss}
      no={words.undo}
      onYes={() => session.acceptLoss()}
      onNo={() => session.undoLoss()}
    >
      <p>
        {paragraph([
          verdictOf(session.parts.battle, session.setup.mission),
          TEXT.campaign.losingOrderAsk,
        ])}
      </p>
    </Confirm>
  );
}

export function Result({ app, session }: ResultProps): JSX.Element {
  session.parts.watch();
  const { siege } = session.setup;
  if (session.canUndoLoss) return <LosingOrder session={session} />;
  return siege ? (
    <SiegeResult app={app} session={session} siege={siege} />
  ) : (
    <Sheet app={app} session={session} />
  );
}

function Sheet({ app, session }: ResultProps): JSX.Element {
  const { setup, parts } = session;
  const startOver = useStartOver(app, session);
  const [showsBoons, setShowsBoons] = useState(false);
  const won = parts.battle.phase === 'won';
  const held = nightsHeld(parts.battle);
  const best = app.profile.save.value.skirmish.bestNights[setup.difficulty];
  const isNewBest = setup.bestToBeat !== undefined && Math.min(held, best) > setup.bestToBeat;
  const link = useIslandLink(setup.skirmish, setup.mission.name, held);
  const advice = adviceAfter(parts.battle);
  const [onward, ...others] = waysOn({ app, session }, startOver.ask);
  const boss = setup.mission.aim === 'boss' ? bossOf(setup.mission) : undefined;
  const victory = boss ? words.bossSlain({ name: nameOf(boss) }) : words.won;
  const wonMap = won ? setup.campaign?.map : undefined;
  const sequel = wonMap && (
    <>
      <p class="aftermath">{TEXT.missions[wonMap].after}</p>
      <WhatOpened map={wonMap} mission={setup.mission} records={app.profile.save.value.tactics} />
    </>
  );
  const otherWays = (
    <>
      {others.map(({ name, go }) => (
        <Button key={name} onPress={go}>
          {name}
        </Button>
      ))}
      {link && <Button onPress={link.share}>{TEXT.skirmish.share}</Button>}
    </>
  );
  return (
    <>
      <ResultSheet
        app={app}
        title={won ? victory : isNewBest ? TEXT.skirmish.newBest : words.lost}
        triumph={won || isNewBest ? 'fort' : undefined}
        earns={setup.record !== undefined && session.autosave !== undefined}
        onward={{
          ...onward,
          glyph: wonMap || setup.expedition ? 'play' : 'restart',
        }}
        aside={sequel}
        otherWays={otherWays}
        home={
          setup.campaign
            ? { name: TEXT.campaign.toMap, go: () => app.go({ mode: 'campaign' }) }
            : { name: TEXT.toTitle, go: () => app.go({ mode: 'title' }) }
        }
      >
        {!setup.skirmish && <Winnings {...session.reward} />}
        {!wonMap && (
          <>
            <p>
              <strong class="verdict-line">{verdictOf(parts.battle, setup.mission)}</strong>
              {advice && <em class="advice">{TEXT.advice[advice]}</em>}
            </p>
            {link?.field ?? <Figures figures={figuresOf(session, best)} />}
          </>
        )}
        <BoonRow battle={parts.battle} onPress={() => setShowsBoons(true)} />
      </ResultSheet>
      {showsBoons && <HeldBoonsDialog battle={parts.battle} onClose={() => setShowsBoons(false)} />}
      {startOver.question}
    </>
  );
}
