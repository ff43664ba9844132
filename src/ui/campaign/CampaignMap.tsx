import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { CampaignRoute } from '../../app/route';
import { TEXT } from '../../locales/text';
import { MISSION_IDS } from '../../systems/maps/missions';
import { starsOn } from '../../systems/progress/campaign';
import { CAMPAIGN_REGIONS } from '../../systems/progress/roads';
import { looseBattles } from '../../systems/progress/savedBattles';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { lazy } from '../kit/lazy';
import { openOwnMaps } from '../ownMaps/OwnMapsDoor';
import { PocketButtons } from '../progress/PocketButtons';
import { SettingsButton } from '../settings/Settings';
import { Briefing } from './Briefing';
import { Ending } from './Ending';
import { Land } from './Land';
import { SavedBattles } from './SavedBattles';
import './CampaignMap.css';

const words = TEXT.campaign;

const SkirmishSetup = lazy('SkirmishSetup', () => import('../skirmish/SkirmishSetup'));

/** The three regions with their missions, and the way to every other island. */
export function CampaignMap({ app, route }: { app: App; route: CampaignRoute }): JSX.Element {
  const [shown, setShown] = useState(route.show);
  const show = (name?: string): void => {
    setShown(name);
    app.showRoute({ ...route, show: name });
  };
  const close = (): void => show();
  const save = app.profile.save.value;
  const briefed = MISSION_IDS.find((id) => id === shown);
  const isFinished = starsOn(save.tactics, 'last-light') > 0;
  return (
    <div class="campaign">
      <header>
        <Button label={TEXT.toTitle} onPress={() => app.go({ mode: 'title' })}>
          <Glyph name="home" />
        </Button>
        <Counter
          icon="star"
          label={words.starsWon}
          value={TEXT.progress.outOf({
            count: STANDINGS.stars(save),
            whole: MISSION_IDS.length * 3,
          })}
        />
        <PocketButtons app={app} />
        <SettingsButton />
      </header>
      <div class="lands">
        {CAMPAIGN_REGIONS.map((region) => (
          <Land key={region} region={region} records={save.tactics} onChoose={show} />
        ))}
      </div>
      <footer>
        <Button colour="gold" onPress={() => show('skirmish')}>
          {TEXT.skirmish.title}
        </Button>
        <Button colour="blue" onPress={openOwnMaps}>
          {TEXT.ownMaps.title}
        </Button>
        {looseBattles(save).length > 0 && (
          <Button colour="green" label={words.savedBattles} onPress={() => show('battles')}>
            <Icon name="hourglass" />
          </Button>
        )}
        {isFinished && (
          <Button label={words.watchEnding} onPress={() => show('ending')}>
            <Icon name="sun" />
          </Button>
        )}
      </footer>
      {briefed && <Briefing app={app} map={briefed} asked={route.difficulty} onClose={close} />}
      {shown === 'skirmish' && <SkirmishSetup app={app} onClose={close} />}
      {shown === 'battles' && <SavedBattles app={app} onClose={close} />}
      {shown === 'ending' && isFinished && <Ending save={save} onClose={close} />}
    </div>
  );
}
