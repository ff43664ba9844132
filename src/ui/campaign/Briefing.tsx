import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeBackTo, type Route } from '../../app/route';
import { TEXT } from '../../locales/text';
import { isFounder } from '../../systems/catalog/heroes';
import { keysOf } from '../../systems/core/lists';
import type { MissionId } from '../../systems/maps/missions';
import { starsOn } from '../../systems/progress/campaign';
import { bonusOf, haulFor } from '../../systems/progress/haul';
import { DIFFICULTIES, type Difficulty } from '../../systems/tactics/content/difficulties';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { Glyph } from '../kit/Glyph';
import { QuietRow } from '../result/QuietRow';
import { aimOf } from '../wording/missions';
import { bonusWords } from '../wording/road';
import { BattleRows } from './BattleRows';
import { castOf } from './castOf';
import { DifficultyChoice } from './DifficultyChoice';
import { Faces } from './Faces';
import { IslandGuide } from './IslandGuide';
import { LoadoutEditor } from './LoadoutEditor';
import { StarAims } from './StarAims';
import { useMission } from './useMission';
import './Briefing.css';

const words = TEXT.campaign;

interface BriefingProps {
  readonly app: App;
  readonly map: MissionId;
  /** The difficulty that the address names. */
  readonly asked?: string;
  readonly onClose: () => void;
}

const FACES_SHOWN = 3;

/** A mission's story and aim, over the button that begins it. Each choice has a page of its own. */
export function Briefing({ app, map, asked, onClose }: BriefingProps): JSX.Element {
  const mission = useMission(map);
  const [difficulty, setDifficulty] = useState(
    keysOf(DIFFICULTIES).find((name) => name === asked) ?? 'normal',
  );
  const [page, setPage] = useState<'difficulty' | 'loadout' | 'cast'>();
  const save = app.profile.save.value;
  const tries = save.battles.filter(({ route, isGlance }) => route.map === map && !isGlance);
  const [wantsNew, setWantsNew] = useState(false);
  // A haul, a loadout and a difficulty are for a new battle, so they are not shown over Continue.
  const unfinished = wantsNew ? undefined : tries[0];
  const haul = haulFor(save, map);
  const go = (route: Route) => (): void => app.go(route);
  const bonus = haul && mission && bonusWords(bonusOf(mission, haul));
  const choose = (name: Difficulty): void => {
    setDifficulty(name);
    app.showRoute({ mode: 'campaign', show: map, difficulty: name });
  };
  const cast = mission ? castOf(mission, save.journal.met) : [];
  const wonOn = save.tactics.victories
    .filter((won) => won.map === map)
    .map((won) => won.difficulty);
  const founders = mission?.heroes.map(({ kind }) => kind).filter(isFounder) ?? [];

  const done = (): void => setPage(undefined);
  if (page) {
    return (
      <Dialog
        key={page}
        class="briefing-page"
        title={words[page]}
        actions={<DoneButton onPress={done} />}
        onDismiss={done}
      >
        {page === 'difficulty' && (
          <DifficultyChoice mission={mission} chosen={difficulty} wonOn={wonOn} onChoose={choose} />
        )}
        {page === 'loadout' && <LoadoutEditor heroes={founders} profile={app.profile} />}
        {page === 'cast' && <IslandGuide cast={cast} />}
      </Dialog>
    );
  }

  const closer = (
    <Button class="corner-close" colour="red" label={TEXT.close} onPress={onClose}>
      <Glyph name="cross" />
    </Button>
  );
  const story = <p class="story">{TEXT.missions[map].story}</p>;
  const aim = (
    <div class="briefing-aim plate">
      <strong>{mission && aimOf(mission)}</strong>
      <StarAims won={[1, 2, 3].map((star) => star <= starsOn(save.tactics, map))} />
    </div>
  );

  if (unfinished) {
    const ways = (
      <>
        {closer}
        <Button
          colour="green"
          class="large briefing-main"
          autofocus
          onPress={go(routeBackTo(unfinished))}
        >
          {TEXT.progress.continue}
        </Button>
        <QuietRow>
          <Button onPress={() => setWantsNew(true)}>{words.newBattle}</Button>
        </QuietRow>
      </>
    );
    return (
      <Dialog
        key="unfinished"
        title={TEXT.missions[map].name}
        class="briefing"
        actions={ways}
        onDismiss={onClose}
      >
        <div>
          {story}
          {aim}
        </div>
        <div class="briefing-tries">
          <BattleRows app={app} battles={tries} />
          {bonus && <strong class="briefing-haul">{words.haulWaits({ bonus })}</strong>}
        </div>
      </Dialog>
    );
  }

  const actions = (
    <>
      {closer}
      <Button
        colour="green"
        class="large briefing-main"
        autofocus
        onPress={go({ mode: 'tactics', map, difficulty })}
      >
        {words.begin}
      </Button>
      <QuietRow>
        <Button onPress={() => setPage('difficulty')}>
          <span>
            {words.difficulty}
            <small>{TEXT.tactics.difficulties[difficulty]}</small>
          </span>
        </Button>
        <Button onPress={() => setPage('loadout')}>
          <span>
            {words.loadout}
            <small>{words.loadoutOffer}</small>
          </span>
        </Button>
        <Button onPress={go({ mode: 'runner', road: map, difficulty })}>
          <span>
            {haul ? words.roadAgain : words.road}
            <small>{words.roadOffer}</small>
          </span>
        </Button>
      </QuietRow>
    </>
  );
  return (
    <Dialog title={TEXT.missions[map].name} class="briefing" actions={actions} onDismiss={onClose}>
      <div>
        {story}
        <Button class="briefing-cast" label={words.cast} onPress={() => setPage('cast')}>
          <Faces kinds={cast.slice(0, FACES_SHOWN).map(({ kind }) => kind)} />
          <Glyph name="help" />
        </Button>
      </div>
      <div>
        {aim}
        {bonus && <strong class="briefing-haul">{words.haul({ bonus })}</strong>}
      </div>
    </Dialog>
  );
}
