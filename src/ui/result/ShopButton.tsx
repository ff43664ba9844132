import type { JSX } from 'preact';
import type { Save } from '../../systems/progress/save';
import { gemsInHand, lowestPrice, type Shelf } from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';

interface ShopButtonProps {
  readonly save: Save;
  readonly shelf: Shelf;
  readonly onPress: () => void;
}

const words = TEXT.progress;

/** The player's gems, over a bar that fills toward the next upgrade on a shelf. */
export function ShopButton({ save, shelf, onPress }: ShopButtonProps): JSX.Element {
  const gems = gemsInHand(save);
  const price = lowestPrice(save, [shelf]);
  const isReady = price !== undefined && gems >= price;
  const shortfall = price === undefined ? words.everyUpgrade : words.toNextUpgrade(price - gems);
  return (
    <Button class="to-shop" colour={isReady ? 'gold' : 'dusk'} onPress={onPress}>
      <Icon name="purse" />
      <span>
        {words.shopWith(gems)}
        <small>{isReady ? words.upgradeReady : shortfall}</small>
      </span>
      {price !== undefined && !isReady && <i style={{ '--saved': `${(100 * gems) / price}%` }} />}
    </Button>
  );
}
