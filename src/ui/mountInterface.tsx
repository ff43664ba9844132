import { render, type JSX } from 'preact';
import type { App } from '../app/App';
import type { Play } from '../app/Play';
import { device } from '../platform/input/device';
import { followTranslator } from './followTranslator';
import { lazy } from './kit/lazy';
import { OwnMapsDoor } from './ownMaps/OwnMapsDoor';
import { GoalToast } from './progress/GoalToast';
import { RunnerHud } from './runner/RunnerHud';
import { SettingsDoor } from './settings/Settings';
import { LoadingScreen } from './shell/LoadingScreen';
import { Notices } from './shell/Notices';
import { TitleScreen } from './shell/TitleScreen';
import './settings/leftHanded.css';
import './theme.css';

export const LazyTacticsHud = lazy('TacticsHud', () => import('./tactics/TacticsHud'));
export const LazyVentureView = lazy('VentureView', () => import('./VentureView'));
const CampaignMap = lazy('CampaignMap', () => import('./campaign/CampaignMap'));

function Screen({ app, play }: { app: App; play: Play }): JSX.Element {
  switch (play.mode) {
    case 'title':
      return <TitleScreen app={app} />;
    case 'campaign':
      return <CampaignMap app={app} route={play.route} onClose={() => app.go({ mode: 'title' })} />;
    case 'camp':
    case 'siegeLink':
      return <LazyVentureView app={app} play={play} />;
    case 'runner':
      if (play.expedition) return <LazyVentureView app={app} play={play} />;
      return <RunnerHud key={play.session} app={app} session={play.session} />;
    case 'tactics':
      return <LazyTacticsHud key={play.session} app={app} session={play.session} />;
  }
}

function Interface({ app }: { app: App }): JSX.Element {
  const status = app.status.value;
  const play = app.play.value;
  return (
    <div data-device={device.value}>
      {status.kind === 'ready' ? (
        play && <Screen app={app} play={play} />
      ) : (
        <LoadingScreen
          status={status}
          onLeave={app.canTurnBack ? () => app.go({ mode: 'title' }) : undefined}
        />
      )}
      <OwnMapsDoor app={app} />
      <SettingsDoor app={app} />
      <GoalToast app={app} />
      <Notices app={app} />
    </div>
  );
}

export function mountInterface(app: App, root: HTMLElement): void {
  root.replaceChildren();
  render(<Interface app={app} />, root);
  followTranslator(root);
}
