import type { JSX } from 'preact';
import { playSound } from '../../app/sound/playSound';
import { TEXT } from '../../locales/text';
import { STAR_KEEP_PERCENT } from '../../systems/progress/campaign';
import { Icon } from '../kit/Icon';
import '../kit/Stars.css';
import './StarAims.css';

const words = TEXT.campaign;

/** The three stars of a mission, each over what earns it. */
export function StarAims({ won }: { won: readonly boolean[] }): JSX.Element {
  const { starAims } = words;
  return (
    <ul class="star-aims">
      {[starAims.win, starAims.keep({ percent: STAR_KEEP_PERCENT }), starAims.heroes].map(
        (aim, star) => (
          <li
            key={aim}
            class={won[star] ? '' : 'unwon'}
            style={{ '--star': star }}
            onAnimationStart={() => playSound('star', [0, 4, 7][star])}
          >
            <Icon name="star" label={won[star] ? words.wonOn : words.notWon} />
            {aim}
          </li>
        ),
      )}
    </ul>
  );
}
