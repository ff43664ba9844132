import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { dailySeed } from '../../app/runner/seeds';
import { PICTURES } from '../../platform/art/generated/pictures';
import { Button } from '../kit/Button';
import { TEXT } from '../text';
import { Logo } from './Logo';
import './TitleScreen.css';

export function TitleScreen({ app }: { app: App }): JSX.Element {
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
          <Button colour="blue" class="title-card" onPress={() => app.go({ mode: 'tactics' })}>
            <img src={PICTURES.fort} alt="" draggable={false} />
            {TEXT.fort}
            <small>{TEXT.fortHint}</small>
          </Button>
        </div>
      </nav>
    </div>
  );
}
