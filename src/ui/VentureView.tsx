import type { JSX } from 'preact';
import type { App } from '../app/App';
import type { Camp } from '../app/expedition/Camp';
import { ExpeditionRoad } from '../app/expedition/ExpeditionRoad';
import type { Play } from '../app/Play';
import { CharterQuestion } from './expedition/CharterQuestion';
import { Crossroads } from './expedition/Crossroads';
import { ExpeditionEnding } from './expedition/ExpeditionEnding';
import { LegHud } from './expedition/LegHud';
import { Muster } from './expedition/Muster';
import { SiegeInvitation } from './siege/SiegeInvitation';
import './expedition/expedition.css';

function CampScreen({ app, camp }: { app: App; camp: Camp }): JSX.Element {
  switch (camp.kind) {
    case 'muster':
      return <Muster app={app} />;
    case 'question':
      return <CharterQuestion app={app} {...camp} />;
    case 'crossroads':
      return <Crossroads app={app} expedition={camp.expedition} />;
    case 'ending':
      return (
        <ExpeditionEnding
          app={app}
          expedition={camp.expedition.state.value}
          stored={camp.expedition.stored}
        />
      );
  }
}

/** Every screen of an expedition or a siege but its battles. They are fetched together. */
export function VentureView({ app, play }: { app: App; play: Play }): JSX.Element | null {
  if (play.mode === 'runner' && play.session.leg instanceof ExpeditionRoad)
    return <LegHud key={play.session} app={app} session={play.session} road={play.session.leg} />;
  return (
    <div class="camp">
      {play.mode === 'camp' && <CampScreen key={play.camp} app={app} camp={play.camp} />}
      {play.mode === 'siegeLink' && <SiegeInvitation app={app} link={play.link} />}
    </div>
  );
}
