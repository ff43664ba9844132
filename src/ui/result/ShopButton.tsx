import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { Save } from '../../systems/progress/save';
import { gemsInHand, lowestPrice } from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';

interface ShopButtonProps {
  readonly save: Save;

  readonly onPress: () => void;
}

const words = TEXT.progress;

/** The player's gems, over a bar that fills toward the cheapest thing in the shop. */
export function ShopButton({ save, onPress }: ShopButtonProps): JSX.Element {
  const gems = gemsInHand(save);
  const price = lowestPrice(save);
  const isReady = price !== undefined && gems >= price;
  const shortfall =
    price === undefined ? words.everyUpgrade : words.toNextUpgrade({ gems: price - gems });
  return (
    <Button class="to-shop" colour={isReady ? 'gold' : 'dusk'} onPress={onPress}>
      <Icon name="purse" />
      <span>
        {words.shopWith({ gems })}
        <small>{isReady ? words.upgradeReady : shortfall}</small>
      </span>
      {price !== undefined && !isReady && <i style={{ '--saved': `${(100 * gems) / price}%` }} />}
    </Button>
  );
}
