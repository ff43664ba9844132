import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { Icon } from './Icon';
import './Stars.css';

/** A row of three, with the first `count` of them won. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={TEXT.progress.stars({ count })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? '' : 'unwon'}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
