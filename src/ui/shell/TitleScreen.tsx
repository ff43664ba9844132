import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { routeBackTo, type Route } from '../../app/route';
import { routeFor, todaysRun } from '../../app/runner/request';
import { PICTURES } from '../../platform/art/generated/pictures';
import { nextMission } from '../../systems/progress/campaign';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { PocketButtons } from '../progress/PocketButtons';
import { SettingsButton } from '../settings/Settings';
import { TEXT } from '../text';
import { Logo } from './Logo';
import { UpdateOffer } from './UpdateOffer';
import './TitleScreen.css';

export function TitleScreen({ app }: { app: App }): JSX.Element {
  const { tactics, runner, battles } = app.profile.save.value;
  const [unfinished] = battles;
  // A newcomer goes straight into the first mission, with nothing to read on the way.
  const fort: Route =
    tactics.victories.length === 0
      ? { mode: 'tactics' }
      : { mode: 'campaign', show: nextMission(tactics) };
  return (
    <div class="title">
      <div class="title-corner">
        <PocketButtons app={app} />
        <SettingsButton />
      </div>
      <header>
        <Logo />
        <p class="outlined">{TEXT.tagline}</p>
      </header>
      <nav>
        <div class="title-mode">
          <Button
            colour="green"
            class="title-card"
            isFirst
            onPress={() => app.go({ mode: 'runner' })}
          >
            <img src={PICTURES.run} alt="" draggable={false} />
            {TEXT.run}
            <small>{runner.bestDistance > 0 ? TEXT.runner.best(runner) : TEXT.runHint}</small>
          </Button>
          <Button colour="gold" onPress={() => app.go(routeFor(todaysRun()))}>
            {TEXT.runner.daily}
          </Button>
        </div>
        <div class="title-mode">
          <Button colour="blue" class="title-card" onPress={() => app.go(fort)}>
            <img src={PICTURES.fort} alt="" draggable={false} />
            {TEXT.fort}
            <small>{TEXT.fortHint}</small>
          </Button>
          <Button colour="gold" onPress={() => app.go({ mode: 'campaign' })}>
            {TEXT.progress.campaign}
          </Button>
        </div>
      </nav>
      <UpdateOffer />
      {unfinished && (
        <Button colour="red" class="title-continue" onPress={() => app.go(routeBackTo(unfinished))}>
          <Glyph name="play" />
          <span>
            {TEXT.progress.continue}
            <small>{TEXT.progress.where(unfinished)}</small>
          </span>
        </Button>
      )}
    </div>
  );
}
