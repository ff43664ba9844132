import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { downloadMission } from '../../app/downloadMission';
import { routeBackTo, type Route } from '../../app/route';
import { TEXT } from '../../locales/text';
import { isFounder } from '../../systems/catalog/heroes';
import { keysOf } from '../../systems/core/lists';
import { holding } from '../../systems/effects/held';
import type { MissionId } from '../../systems/maps/missions';
import { starsOn } from '../../systems/progress/campaign';
import { bonusOf, haulFor } from '../../systems/progress/haul';
import { DIFFICULTIES, type Difficulty } from '../../systems/tactics/content/difficulties';
import { battleStats } from '../../systems/tactics/effects/stats';
import type { Mission } from '../../systems/tactics/mission';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { aimOf } from '../wording/missions';
import { bonusWords } from '../wording/road';
import { BattleRows } from './BattleRows';
import { Cast } from './Cast';
import { LoadoutEditor } from './LoadoutEditor';
import { StarAims } from './StarAims';
import './Briefing.css';

const words = TEXT.campaign;

interface BriefingProps {
  readonly app: App;
  readonly map: MissionId;
  /** The difficulty that the address names. */
  readonly asked?: string;
  readonly onClose: () => void;
}

/** Undefined until it has come. If it does not, setting out says why. */
function useMission(map: MissionId): Mission | undefined {
  const [mission, setMission] = useState<Mission>();
  useEffect(() => void downloadMission(map).then(setMission, () => undefined), [map]);
  return mission;
}

function daySecondsOf({ pace = 'classic' }: Mission, difficulty: Difficulty): number {
  return Math.round(battleStats({ difficulty, effects: holding({ [pace]: 1 }) }).daySeconds);
}

export function Briefing({ app, map, asked, onClose }: BriefingProps): JSX.Element {
  const mission = useMission(map);
  const [difficulty, setDifficulty] = useState(
    keysOf(DIFFICULTIES).find((name) => name === asked) ?? 'normal',
  );
  const [isPacking, setPacking] = useState(false);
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
  const isWonOn = (name: string): boolean =>
    save.tactics.victories.some((won) => won.map === map && won.difficulty === name);

  if (isPacking && mission) {
    const done = (): void => setPacking(false);
    const back = (
      <Button colour="green" autofocus onPress={done}>
        {TEXT.tactics.done}
      </Button>
    );
    return (
      <Dialog
        key="loadout"
        class="briefing packing"
        title={words.loadout}
        actions={back}
        onDismiss={done}
      >
        <LoadoutEditor
          heroes={mission.heroes.map(({ kind }) => kind).filter(isFounder)}
          profile={app.profile}
        />
      </Dialog>
    );
  }

  const closer = (
    <Button class="corner-close" colour="red" label={TEXT.close} onPress={onClose}>
      <Glyph name="cross" />
    </Button>
  );
  const storyAndAim = (
    <>
      <p class="story">{TEXT.missions[map].story}</p>
      <div class="briefing-aim plate">
        <strong>{mission && aimOf(mission)}</strong>
        <StarAims won={[1, 2, 3].map((star) => star <= starsOn(save.tactics, map))} />
      </div>
    </>
  );

  if (unfinished) {
    const ways = (
      <>
        {closer}
        <Button colour="blue" onPress={() => setWantsNew(true)}>
          {words.newBattle}
        </Button>
        <Button colour="green" autofocus onPress={go(routeBackTo(unfinished))}>
          {TEXT.progress.continue}
        </Button>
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
        <div>{storyAndAim}</div>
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
      <Button colour="blue" onPress={() => setPacking(true)}>
        <Icon name="plate" />
        <span>
          {words.loadout}
          <small>{words.loadoutOffer}</small>
        </span>
      </Button>
      <Button colour="gold" onPress={go({ mode: 'runner', road: map, difficulty })}>
        <Icon name="boot" />
        <span>
          {haul ? words.roadAgain : words.road}
          <small>{words.roadOffer}</small>
        </span>
      </Button>
      <Button
        colour="green"
        class="large briefing-main"
        autofocus
        onPress={go({ mode: 'tactics', map, difficulty })}
      >
        {words.begin}
      </Button>
    </>
  );
  return (
    <Dialog title={TEXT.missions[map].name} class="briefing" actions={actions} onDismiss={onClose}>
      <div>
        {storyAndAim}
        {bonus && <strong class="briefing-haul">{words.haul({ bonus })}</strong>}
      </div>
      <div>
        {mission ? <Cast mission={mission} met={save.journal.met} /> : <div class="cast" />}
        <div class="difficulties" role="group" aria-label={words.difficulty}>
          {keysOf(DIFFICULTIES).map((name) => (
            <Button key={name} pressed={name === difficulty} onPress={() => choose(name)}>
              {TEXT.tactics.difficulties[name]}
              {isWonOn(name) && <Icon name="trophy" label={words.wonOn} />}
            </Button>
          ))}
        </div>
        <p class="briefing-note">
          {mission && words.odds[difficulty]({ seconds: daySecondsOf(mission, difficulty) })}
        </p>
      </div>
    </Dialog>
  );
}
