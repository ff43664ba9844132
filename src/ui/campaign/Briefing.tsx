import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { routeBackTo, type Route } from '../../app/route';
import { downloadMission } from '../../app/downloadMission';
import { keysOf } from '../../systems/core/lists';
import type { MissionId } from '../../systems/maps/missions';
import { starsOn } from '../../systems/progress/campaign';
import { bonusOf, haulFor } from '../../systems/progress/haul';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { campaign as words } from '../text/campaign';
import { aimOf, MISSION_TEXT } from '../text/missions';
import './Briefing.css';
import { Loadout } from './Loadout';
import { StarAims } from './StarAims';

interface BriefingProps {
  readonly app: App;
  readonly map: MissionId;
  /** The difficulty that the address names. */
  readonly asked?: string;
  readonly onClose: () => void;
}

const MOST_FACES = 6;

/** Undefined until it has come. If it does not, setting out says why. */
function useMission(map: MissionId): Mission | undefined {
  const [mission, setMission] = useState<Mission>();
  useEffect(() => void downloadMission(map).then(setMission, () => undefined), [map]);
  return mission;
}

/** What the player has not met comes first, and the horde fills the row. */
function Cast({ mission, met }: { mission: Mission; met: readonly string[] }): JSX.Element {
  const horde = mission.waves.flatMap((wave) => wave.map(({ kind }) => kind)).toReversed();
  const all = [...mission.heroes.map(({ kind }) => kind), ...horde, ...mission.buildable];
  const fresh = all.filter((kind) => !met.includes(`island:${kind}`));
  return (
    <ul class="cast" aria-label={words.cast}>
      {[...new Set([...fresh, ...horde])].slice(0, MOST_FACES).map((kind) => (
        <li key={kind} title={TEXT.tactics.things[kind].join(': ')}>
          <Icon name={kind} label={TEXT.tactics.things[kind][0]} />
          {fresh.includes(kind) && <strong class="outlined">{words.fresh}</strong>}
        </li>
      ))}
    </ul>
  );
}

export function Briefing({ app, map, asked, onClose }: BriefingProps): JSX.Element {
  const mission = useMission(map);
  const [difficulty, setDifficulty] = useState(
    keysOf(DIFFICULTIES).find((name) => name === asked) ?? 'normal',
  );
  const [isPacking, setPacking] = useState(false);
  const save = app.profile.save.value;
  const unfinished = save.battles.find(({ route }) => route.map === map);
  const haul = haulFor(save, map);
  const go = (route: Route) => (): void => app.go(route);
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
        <Loadout heroes={mission.heroes.map(({ kind }) => kind)} profile={app.profile} />
      </Dialog>
    );
  }

  const actions = (
    <>
      <Button class="corner-close" colour="red" label={TEXT.close} onPress={onClose}>
        <Glyph name="cross" />
      </Button>
      <Button colour="blue" onPress={() => setPacking(true)}>
        <Icon name="plate" />
        {words.loadout}
      </Button>
      <Button colour="gold" onPress={go({ mode: 'runner', road: map, difficulty })}>
        <Icon name="boot" />
        {haul ? words.roadAgain : words.road}
      </Button>
      <Button
        colour={unfinished ? 'blue' : 'green'}
        class={unfinished ? '' : 'large briefing-main'}
        autofocus={!unfinished}
        onPress={go({ mode: 'tactics', map, difficulty })}
      >
        {unfinished ? words.startOver : words.begin}
      </Button>
      {unfinished && (
        <Button colour="green" autofocus onPress={go(routeBackTo(unfinished))}>
          {TEXT.progress.continue}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={MISSION_TEXT[map].name} class="briefing" actions={actions} onDismiss={onClose}>
      <div>
        <p class="story">{MISSION_TEXT[map].story}</p>
        <strong class="briefing-aim">{mission && aimOf(mission)}</strong>
        {mission ? <Cast mission={mission} met={save.journal.met} /> : <div class="cast" />}
      </div>
      <div>
        <StarAims won={[1, 2, 3].map((star) => star <= starsOn(save.tactics, map))} />
        <div class="difficulties" role="group" aria-label={words.difficulty}>
          {keysOf(DIFFICULTIES).map((name) => (
            <Button key={name} pressed={name === difficulty} onPress={() => setDifficulty(name)}>
              {TEXT.tactics.difficulties[name]}
              {isWonOn(name) && <Icon name="trophy" label={words.wonOn} />}
            </Button>
          ))}
        </div>
        <p class="briefing-road">
          {haul && mission ? (
            <strong>{words.haul(TEXT.runner.bonus(bonusOf(mission, haul)))}</strong>
          ) : (
            words.roadOffer
          )}
        </p>
      </div>
    </Dialog>
  );
}
