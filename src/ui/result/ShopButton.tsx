import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { Save } from '../../systems/progress/save';
import { gemsInHand, lowestPrice } from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import '../progress/PocketButtons.css';

interface ShopButtonProps {
  readonly save: Save;
  readonly onPress: () => void;
}

const words = TEXT.progress;

/** The way to the shop, which is marked when something there is in reach. */
export function ShopButton({ save, onPress }: ShopButtonProps): JSX.Element {
  const gems = gemsInHand(save);
  const price = lowestPrice(save);
  const isReady = price !== undefined && gems >= price;
  const shortfall =
    price === undefined ? words.everyUpgrade : words.toNextUpgrade({ gems: price - gems });
  return (
    <Button
      class={`wide ${isReady ? 'beckons' : ''}`}
      label={words.shopWith({ gems })}
      hint={isReady ? words.upgradeReady : shortfall}
      onPress={onPress}
    >
      <Icon name="purse" />
      {words.shop}
    </Button>
  );
}
