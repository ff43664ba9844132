import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { keysOf } from '../../systems/core/lists';
import { DIFFICULTIES, type Difficulty } from '../../systems/tactics/content/difficulties';
import type { Mission } from '../../systems/tactics/mission';
import { MapChart } from '../chart/MapChart';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';

const words = TEXT.ownMaps;

const COLOURS = { easy: 'green', normal: 'blue', hard: 'red' } as const;

interface MapPreviewProps {
  readonly mission: Mission;
  readonly onPlay: (difficulty: Difficulty) => void;
}

export function MapPreview({ mission, onPlay }: MapPreviewProps): JSX.Element {
  const { name, board, waves, landings } = mission;
  const facts = [
    ['flag', words.size({ width: board.width, height: board.height })],
    ['moon', words.nights({ count: waves.length })],
    ['boat', words.landings({ count: landings.length })],
    ['shambler', words.enemies({ count: waves.flat().length })],
  ] as const;
  return (
    <div class="own-spread">
      <MapChart mission={mission} width={800} label={words.chart({ name })} />
      <div>
        <h3 dir="auto" translate={false}>
          {name}
        </h3>
        <ul class="own-facts">
          {facts.map(([icon, fact]) => (
            <li key={icon}>
              <Icon name={icon} />
              {fact}
            </li>
          ))}
        </ul>
        <div class="own-play" role="group" aria-label={words.play}>
          {keysOf(DIFFICULTIES).map((difficulty) => (
            <Button
              key={difficulty}
              colour={COLOURS[difficulty]}
              autofocus={difficulty === 'normal'}
              onPress={() => onPlay(difficulty)}
            >
              {TEXT.tactics.difficulties[difficulty]}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
