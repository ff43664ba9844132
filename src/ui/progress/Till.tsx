import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { playSound } from '../../app/sound/playSound';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Save } from '../../systems/progress/save';
import { gemsInHand, type ShopRefusal } from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';

const words = TEXT.shop;

/** A purchase, and what to say in the ware's place while it is too dear. */
export function useTill(
  app: App,
  price: number | undefined,
  sound: 'purchase' | 'unlock',
  purchase: (save: Save) => ShopRefusal | undefined,
): { buy: () => void; isDear: boolean; refusal?: JSX.Element } {
  const [isRefused, setRefused] = useState(false);
  const short = (price ?? 0) - gemsInHand(app.profile.save.value);
  const refusal = (
    <span class="too-dear" role="alert">
      {words.tooDear({ short })}
    </span>
  );
  return {
    buy() {
      const isTooDear = app.progressTracker.write(purchase) === 'tooDear';
      setRefused(isTooDear);
      if (price !== undefined) playSound(isTooDear ? 'refuse' : sound);
    },
    isDear: short > 0,
    refusal: isRefused && short > 0 ? refusal : undefined,
  };
}

export function PriceButton(props: {
  name: string;
  price: number;
  isDear: boolean;
  buy: () => void;
}): JSX.Element {
  return (
    <Button
      colour="green"
      class="wide price"
      once
      dimmed={props.isDear}
      label={words.buy({ name: props.name, price: props.price })}
      onPress={props.buy}
    >
      <Icon name="gem" />
      {number(props.price)}
    </Button>
  );
}
