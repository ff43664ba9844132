import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { ExpeditionController } from '../../app/expedition/ExpeditionController';
import { playSound } from '../../app/sound/playSound';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import { chooseIsland } from '../../systems/expedition/advance';
import {
  destinationsOf,
  RAID_PERCENTS,
  type Destination,
} from '../../systems/expedition/destinations';
import { NIGHTS_BY_LEG, type FortPrize } from '../../systems/expedition/expedition';
import { outpostAt } from '../../systems/expedition/outpostCache';
import { dealPrizes } from '../../systems/expedition/prizes';
import { MapChart } from '../chart/MapChart';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Entry } from '../kit/Entry';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { nameOf } from '../wording/almanac';
import { aimAt } from '../wording/expedition';
import { islandName } from '../wording/islandName';
import { ChartDialog } from './ChartDialog';
import { describePrize } from './describePrize';
import { KeepHealth } from './PartyRows';
import { SwapDialog } from './SwapDialog';

const words = TEXT.expedition;

interface IslandCardProps {
  readonly destination: Destination;
  readonly nights: number;
  readonly reward: FortPrize;
  readonly isPicked: boolean;
  readonly onPick: () => void;
}

function IslandCard({
  destination,
  nights,
  reward,
  isPicked,
  onPick,
}: IslandCardProps): JSX.Element {
  const island = outpostAt(destination);
  const isFierce = destination.raidPercent > RAID_PERCENTS.gentle;
  const { icon, name } = describePrize(reward);
  return (
    <button
      type="button"
      class="island-card"
      aria-pressed={isPicked}
      onClick={() => {
        onPick();
        playSound('star');
      }}
    >
      <MapChart mission={island} width={480} />
      <strong>{islandName(island.name)}</strong>
      <span>{aimAt(destination, nights)}</span>
      <span class="island-foes">
        {destination.enemies.map((kind) => (
          <Icon key={kind} name={kind} label={nameOf({ kind })} />
        ))}
      </span>
      <span class={isFierce ? 'fierce' : undefined}>
        {words.raids[isFierce ? 'fierce' : 'gentle']}
      </span>
      <strong class="island-reward">
        <Icon name={icon} label={words.reward} />
        {name}
      </strong>
    </button>
  );
}

/** After an island: the choice of the next, and one swap of an ability. */
export function Crossroads({
  app,
  expedition,
}: {
  app: App;
  expedition: ExpeditionController;
}): JSX.Element {
  // The choice moves the expedition on a moment before this screen goes.
  const [state] = useState(expedition.state.peek());
  const leg = state.legs.length;
  const { rewards } = useMemo(() => dealPrizes(state), [state]);
  const [choice, setChoice] = useState<number>();
  const [open, setOpen] = useState<'swap' | 'chart'>();
  const close = (): void => setOpen(undefined);
  const setOff = (): void => {
    if (choice === undefined) playSound('refuse');
    else if (expedition.change((latest) => chooseIsland(latest, choice))) expedition.goOn();
  };
  const actions = (
    <>
      <HomeButton app={app} />
      <Button colour="blue" onPress={() => setOpen('chart')}>
        {words.chartBriefly}
      </Button>
      <Button
        colour={expedition.state.value.swap ? 'blue' : 'gold'}
        onPress={() => setOpen('swap')}
      >
        {words.swap}
      </Button>
      <Button colour="green" class="camp-main" dimmed={choice === undefined} onPress={setOff}>
        {choice === undefined ? TEXT.offer.pickOne : words.setOut}
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        title={words.crossroads}
        class="camp-sheet crossroads"
        actions={actions}
        onDismiss={() => app.go({ mode: 'title' })}
      >
        <div class="island-cards">
          {itemAt(destinationsOf(state), leg).map((destination, index) => (
            <IslandCard
              key={index}
              destination={destination}
              nights={itemAt(NIGHTS_BY_LEG, leg)}
              reward={itemAt(rewards, index)}
              isPicked={index === choice}
              onPick={() => setChoice(index)}
            />
          ))}
        </div>
        <div class="crossroads-notes" aria-live="polite">
          {choice === undefined ? (
            <KeepHealth expedition={state} />
          ) : (
            <Entry {...describePrize(itemAt(rewards, choice))} />
          )}
        </div>
      </Dialog>
      {open === 'swap' && <SwapDialog expedition={expedition} onClose={close} />}
      {open === 'chart' && <ChartDialog expedition={expedition} onClose={close} />}
    </>
  );
}
