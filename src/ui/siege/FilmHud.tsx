import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { App } from '../../app/App';
import type { Film } from '../../app/tactics/Film';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { siegeScore } from '../../systems/expedition/siege';
import { BoonFlashes } from '../boons/BoonFlashes';
import { tacticsKey } from '../controls/keyNames';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { useHudArea } from '../tactics/useHudArea';
import './siege.css';

const words = TEXT.siege.film;

/** In place of the battle's HUD while a film of it is shown. */
export function FilmHud({
  app,
  session,
  film,
}: {
  app: App;
  session: TacticsSession;
  film: Film;
}): JSX.Element {
  const { parts, setup } = session;
  const battle = parts.watch();
  const { phase, day, waves } = battle;
  const isPaused = film.isPaused.value;
  const speed = film.speed.value;
  const hud = useHudArea(parts);
  const leave = (): void => app.go(setup.siege?.rival?.routeTo() ?? { mode: 'title' });
  useEffect(() => {
    if (parts.dialogs.current) leave();
  });
  return (
    <>
      <BoonFlashes parts={parts} />
      <div ref={hud} class="overlay film" role="group" aria-label={words.title}>
        <div class="top-bar">
          <Button label={TEXT.close} shortcut={tacticsKey('back')} onPress={leave}>
            <Glyph name="cross" />
          </Button>
          <strong class="outlined" role="status">
            {phase === 'day'
              ? TEXT.tactics.day({ day, days: waves.length })
              : TEXT.tactics.night({ night: day, nights: waves.length })}
          </strong>
          <Counter icon="trophy" label={TEXT.runner.score} value={number(siegeScore(battle))} />
        </div>
        <div class="bottom-bar" onClickCapture={focusStage}>
          <Button
            label={TEXT.pause}
            shortcut={tacticsKey('pause')}
            pressed={isPaused}
            onPress={() => film.togglePause()}
          >
            <Glyph name={isPaused ? 'play' : 'pause'} />
          </Button>
          <Button
            label={TEXT.tactics.gameSpeed({ speed })}
            shortcut={tacticsKey('speed')}
            onPress={() => film.nextSpeed()}
          >
            {speed}×
          </Button>
          <Button
            colour="blue"
            shortcut={tacticsKey('callNight')}
            dimmed={!film.nextNight}
            onPress={() => film.skipToNight()}
          >
            <Icon name="moon" />
            {words.toNight}
          </Button>
        </div>
      </div>
    </>
  );
}
