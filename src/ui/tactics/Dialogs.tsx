import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { BattleContext } from '../../app/tactics/BattleContext';
import { isBuildingThing } from '../../app/tactics/picking';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import { keysOf } from '../../systems/core/lists';
import { nightsHeld } from '../../systems/progress/skirmishRecords';
import { saleValue, upgradeOf } from '../../systems/tactics/building/works';
import { boonsOf } from '../../systems/tactics/effects/heldBoons';
import { buildingStats } from '../../systems/tactics/effects/stats';
import type { BuildingStats } from '../../systems/tactics/effects/statTypes';
import { earlyNightGems } from '../../systems/tactics/phases/day';
import { HeldBoonsDialog } from '../boons/HeldBoons';
import { OfferDialog } from '../boons/OfferDialog';
import { TonightDialog } from '../boons/Tonight';
import { WagerDialog } from '../boons/WagerDialog';
import { ChartDialog } from '../expedition/ChartDialog';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { SettingsButton } from '../settings/Settings';
import { useIslandLink } from '../skirmish/useIslandLink';
import { nameOf } from '../wording/almanac';
import { ControlsGuide } from './ControlsGuide';
import { Stats, statsOfGoods, type Stat } from './Stats';
import { useStartOver } from './useStartOver';

const words = TEXT.tactics;
const SPLITS = [0, 25, 50, 75, 100];

const close = (parts: BattleContext): void => parts.dialogs.close();

interface AskProps {
  readonly parts: BattleContext;
  readonly title: string;
  readonly yes: string;
  readonly no: string;
  /** Saying yes loses the battle. */
  readonly isGrave?: boolean;
  readonly onYes: () => void;
  readonly children: ComponentChildren;
}

function Ask({ parts, title, yes, no, isGrave, onYes, children }: AskProps): JSX.Element {
  const actions = (
    <>
      <Button onPress={() => close(parts)}>{no}</Button>
      <Button colour={isGrave ? 'red' : 'green'} autofocus onPress={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onDismiss={() => close(parts)}>
      <p>{children}</p>
    </Dialog>
  );
}

function Done({ parts }: { parts: BattleContext }): JSX.Element {
  return (
    <Button colour="green" autofocus onPress={() => close(parts)}>
      {words.done}
    </Button>
  );
}

function Menu({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { parts, setup } = session;
  const link = useIslandLink(setup.skirmish, setup.mission.name, nightsHeld(parts.battle));
  const startOver = useStartOver(app, session);
  const [showsChart, setShowsChart] = useState(false);
  const { expedition } = setup;
  const actions = (
    <div class="menu-list">
      <Button colour="green" class="large" autofocus onPress={() => close(parts)}>
        <Glyph name="play" />
        {TEXT.resume}
      </Button>
      <Button colour="blue" onPress={() => parts.dialogs.open('help')}>
        <Glyph name="help" />
        {words.help}
      </Button>
      {boonsOf(parts.battle).length > 0 && (
        <Button colour="blue" onPress={() => parts.dialogs.open('boons')}>
          <Icon name="star" /> {TEXT.offer.boons}
        </Button>
      )}
      {link &&
        (link.field ?? (
          <Button colour="blue" onPress={link.share}>
            <Glyph name="share" />
            {TEXT.skirmish.share}
          </Button>
        ))}
      <SettingsButton isNamed />
      {expedition ? (
        <Button onPress={() => setShowsChart(true)}>
          <Icon name="compass" />
          {TEXT.expedition.chart}
        </Button>
      ) : (
        <Button onPress={() => startOver.ask(setup.route)}>
          <Glyph name="restart" />
          {TEXT.restart}
        </Button>
      )}
      <Button onPress={() => app.go({ mode: 'title' })}>
        <Glyph name="home" />
        {TEXT.toTitle}
      </Button>
    </div>
  );
  return (
    <>
      <Dialog title={TEXT.paused} actions={actions} isPauseMenu onDismiss={() => close(parts)} />
      {startOver.question}
      {expedition && showsChart && (
        <ChartDialog expedition={expedition} onClose={() => setShowsChart(false)} />
      )}
    </>
  );
}

function Help({ session: { parts, lesson } }: { session: TacticsSession }): JSX.Element {
  const showTips = (): void => {
    lesson?.bringBack();
    close(parts);
  };
  const actions = (
    <>
      {lesson?.isDismissed && (
        <Button colour="blue" onPress={showTips}>
          {TEXT.lesson.bringBack}
        </Button>
      )}
      <Done parts={parts} />
    </>
  );
  return (
    <Dialog title={words.help} actions={actions} onDismiss={() => close(parts)}>
      <ul class="primer">
        {keysOf(words.primer).map((icon) => (
          <li key={icon}>
            <Icon name={icon} />
            {words.primer[icon]}
          </li>
        ))}
        <li>
          <Icon name="flag" />
          {words.controls[device.value]}
        </li>
      </ul>
      <ControlsGuide />
    </Dialog>
  );
}

const splitOf = (stone: number): string => words.splitOf({ wood: 100 - stone, stone });

function Workers({ parts }: { parts: BattleContext }): JSX.Element {
  const { stonePercent } = parts.watch();
  return (
    <Dialog title={words.workers} actions={<Done parts={parts} />} onDismiss={() => close(parts)}>
      <p>{words.split}</p>
      <div class="split">
        {SPLITS.map((percent) => (
          <Button
            key={percent}
            label={splitOf(percent)}
            pressed={percent === stonePercent}
            onPress={() => parts.controller.give([{ type: 'split', stonePercent: percent }])}
          >
            {SPLITS.slice(1).map((share) => (
              <Icon key={share} name={share > 100 - percent ? 'stone' : 'wood'} />
            ))}
          </Button>
        ))}
      </div>
      <strong>{splitOf(stonePercent)}</strong>
    </Dialog>
  );
}

function Sell({ parts }: { parts: BattleContext }): JSX.Element | null {
  const [building] = parts.selection.things;
  if (!building || !isBuildingThing(building)) return null;
  const sell = (): void => {
    close(parts);
    parts.controller.give([{ type: 'sell', building: building.id }]);
  };
  const stats = statsOfGoods(saleValue(parts.battle, building));
  return (
    <Ask parts={parts} title={nameOf(building)} yes={words.sellIt} no={words.keepIt} onYes={sell}>
      {words.sellPays} {stats.length > 0 ? <Stats stats={stats} /> : words.nothing}
    </Ask>
  );
}

function Upgrade({ parts }: { parts: BattleContext }): JSX.Element | null {
  const [building] = parts.selection.things;
  const tier =
    building && isBuildingThing(building) ? upgradeOf(parts.battle, building) : undefined;
  if (!building || !isBuildingThing(building) || !tier) return null;
  const upgrade = (): void => {
    close(parts);
    parts.controller.give([{ type: 'upgrade', building: building.id }], building);
  };
  const old = buildingStats(parts.battle, building);
  const gains: Stat[] = [
    { icon: 'heart', label: words.health, value: `+${tier.health - old.health}` },
  ];
  const harm = ({ weapon }: BuildingStats): number =>
    (weapon?.damage ?? 0) + (weapon?.edgeDamage ?? 0);
  if (tier.weapon)
    gains.push({ icon: 'attack', label: words.damage, value: `+${harm(tier) - harm(old)}` });
  return (
    <Ask
      parts={parts}
      title={nameOf(building)}
      yes={words.upgradeIt}
      no={words.notYet}
      onYes={upgrade}
    >
      {words.upgradeCosts} <Stats stats={statsOfGoods(tier.cost)} /> {words.upgradeGives}{' '}
      <Stats stats={gains} />
    </Ask>
  );
}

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
      return <Menu app={app} session={session} />;
    case 'help':
      return <Help session={session} />;
    case 'workers':
      return <Workers parts={parts} />;
    case 'sell':
      return <Sell parts={parts} />;
    case 'upgrade':
      return <Upgrade parts={parts} />;
    case 'offer':
    case 'lastOffer': {
      const name = parts.dialogs.current;
      return <OfferDialog key={name} parts={parts} isLast={name === 'lastOffer'} />;
    }
    case 'boons':
      return <HeldBoonsDialog battle={battle} onClose={() => close(parts)} />;
    case 'tonight':
      return <TonightDialog battle={battle} onClose={() => close(parts)} />;
    case 'callNight':
      if (battle.wager) return <WagerDialog parts={parts} wager={battle.wager} />;
      return (
        <Ask
          parts={parts}
          title={words.callNightAsk}
          yes={words.beginNight}
          no={words.notYet}
          onYes={() => parts.turns.conclude('callNight')}
        >
          {words.callNightPays}{' '}
          <Stats stats={[{ icon: 'gem', label: words.gems, value: earlyNightGems(battle) }]} />
        </Ask>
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
