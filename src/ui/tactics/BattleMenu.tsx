import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import { keysOf } from '../../systems/core/lists';
import { nightsHeld } from '../../systems/progress/skirmishRecords';
import { boonsOf } from '../../systems/tactics/effects/heldBoons';
import { ChartDialog } from '../expedition/ChartDialog';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { SettingsButton } from '../settings/Settings';
import { useIslandLink } from '../skirmish/useIslandLink';
import { ControlsGuide } from './ControlsGuide';
import { useStartOver } from './useStartOver';

const words = TEXT.tactics;

export function BattleMenu({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { parts, setup } = session;
  const link = useIslandLink(setup.skirmish, setup.mission.name, nightsHeld(parts.battle));
  const startOver = useStartOver(app, session);
  const [showsChart, setShowsChart] = useState(false);
  const { expedition } = setup;
  const actions = (
    <div class="menu-list">
      <Button colour="green" class="large" autofocus onPress={() => parts.dialogs.close()}>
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
      <Dialog
        title={TEXT.paused}
        actions={actions}
        isPauseMenu
        onDismiss={() => parts.dialogs.close()}
      />
      {startOver.question}
      {expedition && showsChart && (
        <ChartDialog expedition={expedition} onClose={() => setShowsChart(false)} />
      )}
    </>
  );
}

export function HelpDialog({ session }: { session: TacticsSession }): JSX.Element {
  const { parts, context } = session;
  const showTips = (): void => {
    session.showTips();
    parts.dialogs.close();
  };
  const actions = (
    <>
      {context.profile.save.value.tactics.hidesLesson && (
        <Button colour="blue" onPress={showTips}>
          {TEXT.lesson.bringBack}
        </Button>
      )}
      <DoneButton onPress={() => parts.dialogs.close()} />
    </>
  );
  return (
    <Dialog title={words.help} actions={actions} onDismiss={() => parts.dialogs.close()}>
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
