import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { canAffordSomething, gemsInHand } from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { lazy } from '../kit/lazy';
import { LazyShop } from './lazyShop';
import './PocketButtons.css';

const JournalDialog = lazy('JournalDialog', () => import('./JournalDialog'));

const words = TEXT.progress;

/** The player's gems, which open the shop, and the journal. */
export function PocketButtons({ app }: { app: App }): JSX.Element {
  const [open, setOpen] = useState<'shop' | 'journal'>();
  const save = app.profile.save.value;
  const gems = gemsInHand(save);
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button
        class={`wide purse ${canAffordSomething(save) ? 'beckons' : ''}`}
        label={words.shopWith({ gems })}
        onPress={() => setOpen('shop')}
      >
        <Icon name="purse" />
        {words.shop}
        <small>{number(gems)}</small>
      </Button>
      <Button class="journal-button" onPress={() => setOpen('journal')}>
        <Icon name="book" />
        {words.journal}
      </Button>
      {open === 'shop' && <LazyShop app={app} onClose={close} />}
      {open === 'journal' && <JournalDialog app={app} onClose={close} />}
    </>
  );
}
