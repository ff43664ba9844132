import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { keysOf } from '../../systems/core/lists';
import { holding } from '../../systems/effects/held';
import { DIFFICULTIES, type Difficulty } from '../../systems/tactics/content/difficulties';
import { battleStats } from '../../systems/tactics/effects/stats';
import type { Mission } from '../../systems/tactics/mission';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';

const words = TEXT.campaign;

interface DifficultyChoiceProps {
  readonly mission?: Mission;
  readonly chosen: Difficulty;
  readonly wonOn: readonly string[];
  readonly onChoose: (difficulty: Difficulty) => void;
}

function daySecondsOf({ pace = 'classic' }: Mission, difficulty: Difficulty): number {
  return Math.round(battleStats({ difficulty, effects: holding({ [pace]: 1 }) }).daySeconds);
}

/** Each difficulty beside what it changes. */
export function DifficultyChoice(props: DifficultyChoiceProps): JSX.Element {
  const { mission, chosen, wonOn, onChoose } = props;
  return (
    <div class="difficulty-choice" role="group" aria-label={words.difficulty}>
      {keysOf(DIFFICULTIES).map((name) => (
        <div key={name}>
          <Button pressed={name === chosen} onPress={() => onChoose(name)}>
            {TEXT.tactics.difficulties[name]}
          </Button>
          <p>{mission && words.odds[name]({ seconds: daySecondsOf(mission, name) })}</p>
          {wonOn.includes(name) && (
            <strong>
              <Icon name="trophy" />
              {words.wonOn}
            </strong>
          )}
        </div>
      ))}
    </div>
  );
}
