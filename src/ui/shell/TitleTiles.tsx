import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { Route } from '../../app/route';
import { routeFor, todaysRun } from '../../app/runner/request';
import { dailySeed } from '../../app/runner/seeds';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import { CONTENT_VERSION } from '../../systems/catalog/version';
import { COMPANY_IDS } from '../../systems/expedition/companies';
import { MOST_STARS } from '../../systems/progress/campaign';
import {
  expeditionUnderWay,
  isCompanyOpen,
  type ExpeditionRecords,
} from '../../systems/progress/expeditionRecords';
import { bestRunOn } from '../../systems/progress/runnerRecords';
import { siegeTryOf, type SiegeTry } from '../../systems/progress/stamps';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { marked, metresOf } from '../wording/road';
import { legWords } from './whatNext';

const words = TEXT.frontDoor;

interface TileProps {
  readonly picture: keyof typeof PICTURES;
  readonly name: string;
  readonly state: string;
  readonly colour: 'blue' | 'gold' | 'dusk';
  readonly onPress: () => void;
}

function Tile({ picture, name, state, ...button }: TileProps): JSX.Element {
  return (
    <Button class="title-tile" {...button}>
      <img src={PICTURES[picture]} alt="" draggable={false} />
      <span>
        {name} <small>{state}</small>
      </span>
    </Button>
  );
}

function expeditionState(records: ExpeditionRecords): string {
  const journey = expeditionUnderWay(records);
  if (journey) return legWords(journey);
  if (records.deeds.won) return words.wins({ count: records.deeds.won });
  const open = COMPANY_IDS.filter((id) => isCompanyOpen(records, id)).length;
  return records.current
    ? words.companiesOpen({ count: open, all: COMPANY_IDS.length })
    : words.notTried;
}

function siegeState(siege: SiegeTry | undefined): string {
  if (!siege) return words.toPlay;
  if (siege.result) return number(siege.result.score);
  return siege.battle ? words.begun : words.watched;
}

/** The five ways to play, each with how it stands. */
export function TitleTiles({ app }: { app: App }): JSX.Element {
  const save = app.profile.save.value;
  const { runner, expeditions, daily } = save;
  const today = dailySeed();
  const siege = siegeTryOf(daily, today);
  const hasRun = daily.runs.includes(today);
  const todays = bestRunOn(runner, today, CONTENT_VERSION);
  const best =
    runner.bestPoints > 0
      ? marked(number(runner.bestPoints), runner.slowed.points)
      : marked(metresOf(runner.bestDistance), runner.slowed.distance);
  const go = (route: Route) => (): void => app.go(route);
  return (
    <>
      <div class="title-ways">
        <Tile
          picture="expedition"
          colour="blue"
          name={TEXT.expedition.title}
          state={expeditionState(expeditions)}
          onPress={go({ mode: 'expedition' })}
        />
        <Tile
          picture="fort"
          colour="blue"
          name={TEXT.progress.campaign}
          state={words.stars({ count: STANDINGS.stars(save), all: MOST_STARS })}
          onPress={go({ mode: 'campaign' })}
        />
        <Tile
          picture="run"
          colour="blue"
          name={words.endless}
          state={runner.bestDistance > 0 ? TEXT.runner.best({ figures: best }) : words.notTried}
          onPress={go({ mode: 'runner' })}
        />
      </div>
      <div class="title-today">
        <Tile
          picture="siege"
          colour={siege?.result ? 'dusk' : 'gold'}
          name={TEXT.siege.daily}
          state={siegeState(siege)}
          onPress={go({ mode: 'siege' })}
        />
        <Tile
          picture="daily"
          colour={hasRun ? 'dusk' : 'gold'}
          name={TEXT.runner.daily}
          state={hasRun ? (todays ? number(todays.points) : words.done) : words.toPlay}
          onPress={go(routeFor(todaysRun()))}
        />
      </div>
    </>
  );
}
