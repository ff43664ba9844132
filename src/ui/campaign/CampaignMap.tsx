import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { CampaignRoute } from '../../app/route';
import { TEXT } from '../../locales/text';
import { MISSION_IDS } from '../../systems/maps/missions';
import { isCampaignWon, MOST_STARS } from '../../systems/progress/campaign';
import { looseBattles } from '../../systems/progress/savedBattles';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { lazy } from '../kit/lazy';
import { PocketButtons } from '../progress/PocketButtons';
import { SettingsButton } from '../settings/Settings';
import { Briefing } from './Briefing';
import { CampaignChart } from './CampaignChart';
import { Ending } from './Ending';
import { SavedBattles } from './SavedBattles';
import './CampaignMap.css';

const words = TEXT.campaign;

const SkirmishSetup = lazy('SkirmishSetup', () => import('../skirmish/SkirmishSetup'));

/** The chart of the missions, under whichever dialog the address names. */
export function CampaignMap({ app, route }: { app: App; route: CampaignRoute }): JSX.Element {
  const [shown, setShown] = useState(route.show);
  const show = (name?: string): void => {
    setShown(name);
    app.showRoute({ ...route, show: name });
  };
  const leave = (): void => app.go({ mode: 'title' });
  const close = (): void => show();
  const save = app.profile.save.value;
  const briefed = MISSION_IDS.find((id) => id === shown);
  const isFinished = isCampaignWon(save.tactics);
  return (
    <div class="campaign">
      <header>
        <HomeButton app={app} />
        <Counter
          icon="star"
          label={words.starsWon}
          value={TEXT.progress.outOf({
            count: STANDINGS.stars(save),
            whole: MOST_STARS,
          })}
        />
        <PocketButtons app={app} />
        <SettingsButton />
      </header>
      <CampaignChart records={save.tactics} onChoose={show} />
      <footer>
        {looseBattles(save).length > 0 && (
          <Button onPress={() => show('battles')}>
            <Icon name="hourglass" />
            {words.savedBattles}
          </Button>
        )}
        {isFinished && (
          <>
            <Button onPress={() => show('ending')}>{words.watchEnding}</Button>
            <Button colour="green" isFirst onPress={() => app.go({ mode: 'expedition' })}>
              {TEXT.expedition.title}
            </Button>
          </>
        )}
      </footer>
      {briefed && <Briefing app={app} map={briefed} asked={route.difficulty} onClose={close} />}
      {shown === 'skirmish' && <SkirmishSetup app={app} onClose={leave} />}
      {shown === 'battles' && <SavedBattles app={app} onClose={close} />}
      {shown === 'ending' && isFinished && <Ending save={save} onClose={close} />}
    </div>
  );
}
