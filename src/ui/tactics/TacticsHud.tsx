import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { BattleContext } from '../../app/tactics/BattleContext';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { isOver } from '../../systems/tactics/battle';
import { DayButtons } from '../boons/DayButtons';
import { tacticsKey } from '../controls/keyNames';
import { focusStage, useStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { FilmHud } from '../siege/FilmHud';
import { ActionBar } from './ActionBar';
import { AimPanel } from './AimPanel';
import { Announcer } from './Announcer';
import { BuildTray, ShortTray } from './BuildTray';
import { Card } from './Card';
import { Legend } from './ControlsGuide';
import { CostStrip } from './CostStrip';
import { Dialogs } from './Dialogs';
import { LessonPointer } from './LessonPointer';
import { Narrator } from './Narrator';
import { Pins } from './Pins';
import { Result } from './Result';
import { PartyBar, Tools } from './SideBars';
import { TipPointer } from './TipPointer';
import { TopBar } from './TopBar';
import { useHudArea } from './useHudArea';
import './dialogs.css';
import './hud.css';
import './pins.css';

const words = TEXT.tactics;

function endTurnColour({ controller, turns }: BattleContext): 'dusk' | 'gold' | 'red' | 'green' {
  if (controller.isHordesTurn) return 'dusk';
  if (turns.attackers.length > 0 || !controller.takesOrders) return 'gold';
  return turns.wouldLose ? 'red' : 'green';
}

/** The big button in the corner: Build by day, and End turn at night. */
function MainButton({ parts }: { parts: BattleContext }): JSX.Element {
  const { phase } = parts.watch();
  const { controller } = parts;
  const { isTrayOpen } = parts.buildMode;

  if (phase === 'day') {
    return (
      <Button
        class="deed main"
        colour="gold"
        shortcut={tacticsKey('build')}
        pressed={isTrayOpen}
        onPress={() => parts.buildMode.toggleTray()}
      >
        <Icon name="hammer" />
        {words.build}
      </Button>
    );
  }
  const isTheirs = controller.isHordesTurn;
  return (
    <Button
      class="deed main"
      colour={endTurnColour(parts)}
      shortcut={tacticsKey('endTurn')}
      onPress={() => parts.turns.requestEndTurn()}
    >
      <Icon name={isTheirs ? 'boot' : 'hourglass'} />
      {isTheirs ? words.hurry : words.endTurn}
    </Button>
  );
}

function BattleHud({ app, session }: { app: App; session: TacticsSession }): JSX.Element | null {
  const { parts } = session;
  const { phase } = parts.watch();
  const hud = useHudArea(parts);
  if (phase === 'won' || phase === 'lost')
    return session.showsResult ? <Result app={app} session={session} /> : null;
  return (
    <>
      <Pins parts={parts} hasMarkers={!session.tutorial?.holdsClock} debug={app.flags.debug} />
      <div ref={hud} class={`overlay tactics ${phase}`}>
        <TopBar parts={parts} />
        <AimPanel parts={parts} />
        <PartyBar parts={parts} />
        <Tools parts={parts} />
        {phase === 'day' && !session.tutorial?.isTeaching && <DayButtons parts={parts} />}
        {!app.flags.probe && !parts.prompts.isOpeningDay && <Announcer session={session} />}
        <Legend />
        {parts.gameSpeed.isPaused && phase === 'day' && (
          <p class="paused outlined">{TEXT.paused}</p>
        )}
        <div class="bottom-bar" onClickCapture={focusStage}>
          {parts.buildMode.isTrayOpen ? (
            <BuildTray parts={parts} />
          ) : (
            <>
              <Card session={session} />
              {phase === 'night' && <CostStrip session={session} />}
              <ActionBar parts={parts} />
              {parts.buildMode.showsShortTray && <ShortTray parts={parts} />}
            </>
          )}
          <MainButton parts={parts} />
        </div>
      </div>
      <div aria-live="polite">
        {session.tutorial && <LessonPointer tutorial={session.tutorial} parts={parts} />}
        {session.tips && <TipPointer tips={session.tips} parts={parts} />}
      </div>
      <Narrator session={session} />
      <Dialogs app={app} session={session} />
    </>
  );
}

export function TacticsHud({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { film, parts } = session;
  useStage(TEXT.controls.board);
  return film && !isOver(parts.watch()) ? (
    <FilmHud app={app} session={session} film={film} />
  ) : (
    <BattleHud app={app} session={session} />
  );
}
