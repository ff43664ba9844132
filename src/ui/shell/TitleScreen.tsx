import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { openOwnMaps } from '../ownMaps/OwnMapsDoor';
import { PocketButtons } from '../progress/PocketButtons';
import { SettingsButton } from '../settings/Settings';
import { Logo } from './Logo';
import { StampCard } from './StampCard';
import { TitleTiles } from './TitleTiles';
import { UpdateOffer } from './UpdateOffer';
import { isNewcomer, whatNext } from './whatNext';
import './TitleScreen.css';

/** The two modes, each a tap from play, with nothing to read on the way. */
function FirstVisit({ app, onMore }: { app: App; onMore: () => void }): JSX.Element {
  return (
    <div class="title first-visit">
      <div class="title-corner">
        <Button onPress={onMore}>{TEXT.frontDoor.more}</Button>
        <SettingsButton />
      </div>
      <header>
        <Logo />
        <p class="plate">{TEXT.tagline}</p>
      </header>
      <nav>
        <Button
          colour="green"
          class="title-card"
          isFirst
          onPress={() => app.go({ mode: 'runner' })}
        >
          <img src={PICTURES.run} alt="" draggable={false} />
          {TEXT.run}
          <small>{TEXT.runHint}</small>
        </Button>
        <Button colour="blue" class="title-card" onPress={() => app.go({ mode: 'tactics' })}>
          <img src={PICTURES.fort} alt="" draggable={false} />
          {TEXT.fort}
          <small>{TEXT.fortHint}</small>
        </Button>
      </nav>
      <UpdateOffer />
    </div>
  );
}

function ReturnVisit({ app }: { app: App }): JSX.Element {
  const save = app.profile.save.value;
  const { name, detail, route } = whatNext(save);
  return (
    <div class="title return-visit">
      <div class="title-corner">
        <PocketButtons app={app} />
        <SettingsButton />
      </div>
      <header>
        <Logo />
        <UpdateOffer />
      </header>
      <Button colour="green" class="title-main" isFirst onPress={() => app.go(route)}>
        <Glyph name="play" />
        <span>
          {name} <small>{detail}</small>
        </span>
      </Button>
      <nav>
        <TitleTiles app={app} />
      </nav>
      <StampCard daily={save.daily} />
      <div class="title-more">
        <Button onPress={() => app.go({ mode: 'campaign', show: 'skirmish' })}>
          {TEXT.skirmish.title}
        </Button>
        <Button onPress={openOwnMaps}>{TEXT.ownMaps.title}</Button>
      </div>
    </div>
  );
}

export function TitleScreen({ app }: { app: App }): JSX.Element {
  const [wantsMore, setWantsMore] = useState(false);
  return isNewcomer(app.profile.save.value) && !wantsMore ? (
    <FirstVisit app={app} onMore={() => setWantsMore(true)} />
  ) : (
    <ReturnVisit app={app} />
  );
}
