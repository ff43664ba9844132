import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { keysOf } from '../../systems/core/lists';
import { MISSION_IDS } from '../../systems/maps/missions';
import { DIFFICULTIES } from '../../systems/tactics/content/difficulties';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Icon } from '../kit/Icon';
import { openOwnMaps } from '../ownMaps/OwnMapsDoor';
import { SkirmishButton } from '../skirmish/SkirmishButton';
import { TEXT } from '../text';
import { MISSION_TEXT } from '../text/missions';
import './dialogs.css';

const words = TEXT.tactics;
const COLOURS = { easy: 'green', normal: 'blue', hard: 'red' } as const;

/** Every island at every difficulty, with a trophy on those that have been won. */
export function Missions({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { victories } = app.profile.save.value.tactics;
  const [screen, setScreen] = useState<JSX.Element>();
  if (screen) return screen;
  return (
    <Dialog
      title={words.missions}
      onDismiss={onClose}
      actions={
        <>
          <SkirmishButton app={app} show={setScreen} />
          <Button colour="blue" onPress={openOwnMaps}>
            {TEXT.ownMaps}
          </Button>
          <Button onPress={onClose}>{TEXT.close}</Button>
        </>
      }
    >
      {MISSION_IDS.map((map) => {
        const { name, story } = MISSION_TEXT[map];
        return (
          <section key={map} class="mission" aria-label={name}>
            <header>
              <h3>{name}</h3>
              <p>{story}</p>
            </header>
            {keysOf(DIFFICULTIES).map((difficulty) => (
              <Button
                key={difficulty}
                colour={COLOURS[difficulty]}
                onPress={() => app.go({ mode: 'tactics', map, difficulty })}
              >
                {words.difficulties[difficulty]}
                {victories.some((won) => won.map === map && won.difficulty === difficulty) && (
                  <Icon name="trophy" label={words.wonOn} />
                )}
              </Button>
            ))}
          </section>
        );
      })}
    </Dialog>
  );
}
