import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { RUNNER_LOOKS } from '../../app/runner/looks/runners';
import { UPGRADE_ICONS } from '../../app/runner/looks/upgrades';
import { playSound } from '../../app/sound/playSound';
import type { IconName } from '../../platform/art/generated/icons';
import { HERO_KINDS, type HeroKind } from '../../systems/catalog/heroes';
import { keysOf } from '../../systems/core/lists';
import type { Save } from '../../systems/progress/save';
import {
  buyUpgrade,
  chooseRunner,
  gemsInHand,
  levelOf,
  ownsRunner,
  RECRUITS,
  UPGRADE_PRICES,
  upgradePrice,
  type Shelf,
  type ShopRefusal,
  type Upgrade,
} from '../../systems/progress/shop';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TabbedDialog } from '../kit/TabbedDialog';
import { TEXT } from '../text/index';
import { MISSION_TEXT } from '../text/missions';
import { ROAD_UPGRADE_WORDS, RUNNER_PERKS, type UpgradeWords } from '../text/runnerKinds';
import { FORT_UPGRADE_WORDS, shop as words } from '../text/shop';
import './Shop.css';

const { number } = TEXT.progress;

/** A purchase, and what to say in the ware's place while it is too dear. */
function useTill(
  app: App,
  price: number | undefined,
  sound: 'purchase' | 'unlock',
  purchase: (save: Save) => ShopRefusal | undefined,
): { buy: () => void; isDear: boolean; refusal?: JSX.Element } {
  const [isRefused, setRefused] = useState(false);
  const short = (price ?? 0) - gemsInHand(app.profile.save.value);
  const refusal = (
    <span class="too-dear" role="alert">
      {words.tooDear(number(short))}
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

function PriceButton(props: {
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
      label={words.buy(props.name, props.price)}
      onPress={props.buy}
    >
      <Icon name="gem" />
      {number(props.price)}
    </Button>
  );
}

interface UpgradeProps extends UpgradeWords {
  readonly app: App;
  readonly upgrade: Upgrade;
  readonly icon: IconName;
}

function UpgradeWare({ app, upgrade, icon, name, effect }: UpgradeProps): JSX.Element {
  const save = app.profile.save.value;
  const level = levelOf(save, upgrade);
  const price = upgradePrice(save, upgrade);
  const till = useTill(app, price, 'purchase', (latest) => buyUpgrade(latest, upgrade));
  return (
    <div class="entry">
      <span key={level} class={level > 0 ? 'bought' : ''}>
        <Icon name={icon} />
      </span>
      <div>
        <strong>
          {name}
          <span class="levels" role="img" aria-label={words.level(level, UPGRADE_PRICES.length)}>
            {UPGRADE_PRICES.map((each, index) => (
              <i key={each} class={index < level ? 'lit' : ''} />
            ))}
          </span>
        </strong>
        {till.refusal ?? (price === undefined ? effect(level) : effect(level + 1, level))}
      </div>
      {price === undefined ? (
        <strong class="price">{words.soldOut}</strong>
      ) : (
        <PriceButton name={name} price={price} {...till} />
      )}
    </div>
  );
}

function RunnerWare({ app, runner }: { app: App; runner: HeroKind }): JSX.Element {
  const save = app.profile.save.value;
  const { name, perk } = RUNNER_PERKS[runner];
  const terms = runner === 'knight' || ownsRunner(save, runner) ? undefined : RECRUITS[runner];
  const till = useTill(app, terms?.price, 'unlock', (latest) => chooseRunner(latest, runner));
  const isChosen = save.purchases.runner === runner;
  return (
    <div class="entry recruit">
      <Icon name={RUNNER_LOOKS[runner].icon} />
      <div>
        <strong>{name}</strong>
        {till.refusal ?? perk}
        {terms && <em>{words.orWin(MISSION_TEXT[terms.mission].name)}</em>}
      </div>
      {terms ? (
        <PriceButton name={name} price={terms.price} {...till} />
      ) : (
        <Button
          colour="blue"
          class="wide price"
          label={words.choose(name)}
          pressed={isChosen}
          onPress={till.buy}
        >
          {isChosen ? <Glyph name="check" /> : words.pick}
        </Button>
      )}
    </div>
  );
}

interface ShopProps {
  readonly app: App;
  readonly opensAt?: Shelf;
  readonly onClose: () => void;
}

export function Shop({ app, opensAt = 'road', onClose }: ShopProps): JSX.Element {
  const road = keysOf(ROAD_UPGRADE_WORDS).map((name) => (
    <UpgradeWare
      key={name}
      app={app}
      upgrade={{ shelf: 'road', name }}
      icon={UPGRADE_ICONS[name]}
      {...ROAD_UPGRADE_WORDS[name]}
    />
  ));
  const fort = keysOf(FORT_UPGRADE_WORDS).map((name) => (
    <UpgradeWare
      key={name}
      app={app}
      upgrade={{ shelf: 'fort', name }}
      icon={name}
      {...FORT_UPGRADE_WORDS[name]}
    />
  ));
  const runners = HERO_KINDS.map((runner) => <RunnerWare key={runner} app={app} runner={runner} />);
  const shelf = (wares: JSX.Element[], note: string): JSX.Element => (
    <>
      {wares}
      <p class="shop-note">{note}</p>
    </>
  );
  const gems = number(gemsInHand(app.profile.save.value));
  return (
    <TabbedDialog
      title={TEXT.progress.shop}
      class="shop"
      opensAt={words[opensAt]}
      badge={<Counter icon="gem" label={TEXT.progress.gems} value={gems} />}
      onClose={onClose}
      tabs={[
        { name: words.road, picture: <Icon name="boot" />, page: shelf(road, words.roadNote) },
        { name: words.fort, picture: <Icon name="keep" />, page: shelf(fort, words.fortNote) },
        {
          name: words.runners,
          picture: <Icon name="ranger" />,
          page: shelf(runners, words.roadNote),
        },
      ]}
    />
  );
}
