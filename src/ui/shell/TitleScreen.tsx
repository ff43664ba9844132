import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { dailySeed } from '../../app/runner/seeds';
import { PICTURES } from '../../platform/art/generated/pictures';
import { MISSION_IDS } from '../../systems/maps/missions';
import { Button } from '../kit/Button';
import { SettingsButton } from '../settings/Settings';
import { Missions } from '../tactics/Missions';
import { TEXT } from '../text';
import { MISSION_TEXT } from '../text/missions';
import { Logo } from './Logo';
import './TitleScreen.css';
import { UpdateOffer } from './UpdateOffer';

export function TitleScreen({ app }: { app: App }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const { victories } = app.profile.save.value.tactics;
  const unwon = MISSION_IDS.find((id) => !victories.some(({ map }) => map === id));
  const { bestDistance } = app.profile.save.value.runner;
  return (
    <div class="title">
      <header>
        <Logo />
        <p class="outlined">{TEXT.tagline}</p>
      </header>
      <nav>
        <div class="title-mode">
          <Button colour="green" class="title-card" onPress={() => app.go({ mode: 'runner' })}>
            <img src={PICTURES.run} alt="" draggable={false} />
            {TEXT.run}
            <small>{bestDistance > 0 ? TEXT.runner.best(bestDistance) : TEXT.runHint}</small>
          </Button>
          <Button colour="gold" onPress={() => app.go({ mode: 'runner', seed: dailySeed() })}>
            {TEXT.runner.daily}
          </Button>
        </div>
        <div class="title-mode">
          <Button
            colour="blue"
            class="title-card"
            onPress={() => app.go({ mode: 'tactics', map: unwon })}
          >
            <img src={PICTURES.fort} alt="" draggable={false} />
            {TEXT.fort}
            <small>
              {unwon && victories.length > 0 ? MISSION_TEXT[unwon].name : TEXT.fortHint}
            </small>
          </Button>
          <Button colour="gold" onPress={() => setChoosing(true)}>
            {TEXT.tactics.missions}
          </Button>
        </div>
      </nav>
      <SettingsButton />
      <UpdateOffer />
      {isChoosing && <Missions app={app} onClose={() => setChoosing(false)} />}
    </div>
  );
}
