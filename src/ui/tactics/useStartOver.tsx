import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { Route } from '../../app/route';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { Confirm } from '../kit/Confirm';

const words = TEXT.campaign;

interface StartOver {
  /** Gives the battle up for a fresh one, after asking if that would lose anything. */
  readonly ask: (route: Route) => void;
  readonly question?: JSX.Element;
}

export function useStartOver(app: App, session: TacticsSession): StartOver {
  const [asked, setAsked] = useState<Route>();
  const go = (route: Route): void => {
    session.abandon();
    app.go(route);
  };
  return {
    ask: (route) => (session.autosave?.holdsProgress ? setAsked(route) : go(route)),
    question: asked && (
      <Confirm
        title={words.startOver}
        yes={words.giveUpYes}
        no={words.giveUpNo}
        onYes={() => go(asked)}
        onNo={() => setAsked(undefined)}
      >
        <p>
          {session.setup.siege?.isPractice === false ? TEXT.siege.giveUpAsk : words.startOverAsk}
        </p>
      </Confirm>
    ),
  };
}
