import type { JSX } from 'preact';
import { playSound } from '../../app/sound/playSound';
import { Icon } from '../kit/Icon';
import '../kit/Stars.css';
import { campaign as words } from '../text/campaign';
import './StarAims.css';

/** The three stars of a mission, each over what earns it. */
export function StarAims({ won }: { won: readonly boolean[] }): JSX.Element {
  return (
    <ul class="star-aims">
      {words.starAims.map((aim, star) => (
        <li
          key={aim}
          class={won[star] ? '' : 'unwon'}
          style={{ '--star': star }}
          onAnimationStart={() => playSound('star', [0, 4, 7][star])}
        >
          <Icon name="star" label={won[star] ? words.wonOn : words.notWon} />
          {aim}
        </li>
      ))}
    </ul>
  );
}
