import type { ComponentChildren, JSX } from 'preact';
import type { App } from '../../app/App';
import { UPGRADE_ICONS } from '../../app/runner/looks/upgrades';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { BANNER_KINDS, COLOUR_KINDS } from '../../systems/catalog/finery';
import { HERO_KINDS, type HeroKind } from '../../systems/catalog/heroes';
import type { Save } from '../../systems/progress/save';
import {
  buyUpgrade,
  chooseFinery,
  chooseRunner,
  FINERY_PRICES,
  gemsInHand,
  levelOf,
  ownsFinery,
  ownsRunner,
  RECRUITS,
  UPGRADE_PRICES,
  upgradePrice,
  type Ornament,
  type ShopRefusal,
  type Upgrade,
} from '../../systems/progress/shop';
import { ROAD_UPGRADE_KINDS } from '../../systems/runner/content/kit';
import { FORT_UPGRADE_KINDS } from '../../systems/tactics/content/effects/fortUpgrades';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TabbedDialog, type Tab } from '../kit/TabbedDialog';
import { nameOf } from '../wording/almanac';
import { perkOf } from '../wording/road';
import { upgradeWords } from '../wording/upgrades';
import { PriceButton, useTill } from './Till';
import './Shop.css';

const words = TEXT.shop;

interface WareProps {
  readonly icon: IconName;
  readonly name: string;
  readonly detail?: ComponentChildren;
  readonly isInUse?: boolean;
  /** Its button, and its levels if it has any. */
  readonly children: ComponentChildren;
}

function Ware({ icon, name, detail, isInUse, children }: WareProps): JSX.Element {
  return (
    <div class={`ware ${isInUse ? 'in-use' : ''}`}>
      <Icon name={icon} />
      <strong>{name}</strong>
      <span class="ware-detail">{detail}</span>
      {children}
    </div>
  );
}

interface ChoiceProps extends Omit<WareProps, 'children'> {
  readonly app: App;
  /** Undefined once it is owned. */
  readonly price?: number;
  readonly choose: (save: Save) => ShopRefusal | undefined;
}

/** Something that is bought once, and then picked in place of its like. */
function ChoiceWare({ app, price, choose, detail, ...ware }: ChoiceProps): JSX.Element {
  const till = useTill(app, price, 'unlock', choose);
  return (
    <Ware {...ware} detail={till.refusal ?? detail}>
      {price === undefined ? (
        <Button
          colour="blue"
          class="wide price"
          label={words.choose({ name: ware.name })}
          pressed={ware.isInUse}
          onPress={till.buy}
        >
          {ware.isInUse ? <Glyph name="check" /> : words.pick}
        </Button>
      ) : (
        <PriceButton name={ware.name} price={price} {...till} />
      )}
    </Ware>
  );
}

function RunnerWare({ app, runner }: { app: App; runner: HeroKind }): JSX.Element {
  const save = app.profile.save.value;
  const terms = ownsRunner(save, runner) ? undefined : RECRUITS[runner];
  const detail = (
    <>
      {perkOf(runner)}
      {TEXT.format.space}
      {terms?.mission && <em>{words.orWin({ mission: TEXT.missions[terms.mission].name })}</em>}
      {terms?.company && (
        <em>{words.orOpen({ company: TEXT.expedition.companies[terms.company].name })}</em>
      )}
    </>
  );
  return (
    <ChoiceWare
      app={app}
      icon={runner}
      name={nameOf({ kind: runner })}
      detail={detail}
      price={terms?.price}
      isInUse={save.purchases.runner === runner}
      choose={(latest) => chooseRunner(latest, runner)}
    />
  );
}

function FineryWare({
  app,
  finery,
  icon,
  name,
}: {
  app: App;
  finery: Ornament;
  icon: IconName;
  name: string;
}): JSX.Element {
  const save = app.profile.save.value;
  const { colour, banner } = save.purchases;
  return (
    <ChoiceWare
      app={app}
      icon={icon}
      name={name}
      price={ownsFinery(save, finery) ? undefined : FINERY_PRICES[finery]}
      isInUse={finery === colour || finery === banner}
      choose={(latest) => chooseFinery(latest, finery)}
    />
  );
}

function UpgradeWare({
  app,
  upgrade,
  icon,
}: {
  app: App;
  upgrade: Upgrade;
  icon: IconName;
}): JSX.Element {
  const save = app.profile.save.value;
  const level = levelOf(save, upgrade);
  const price = upgradePrice(save, upgrade);
  const till = useTill(app, price, 'purchase', (latest) => buyUpgrade(latest, upgrade));
  const { name, detail } = upgradeWords(upgrade, Math.min(level + 1, UPGRADE_PRICES.length));
  return (
    <Ware icon={icon} name={name} detail={till.refusal ?? detail}>
      <span
        key={level}
        class="levels"
        role="img"
        aria-label={words.level({ level, top: UPGRADE_PRICES.length })}
      >
        {UPGRADE_PRICES.map((each, index) => (
          <i key={each} class={index < level ? 'lit' : ''} />
        ))}
      </span>
      {price === undefined ? (
        <strong class="price">{words.soldOut}</strong>
      ) : (
        <PriceButton name={name} price={price} {...till} />
      )}
    </Ware>
  );
}

export function Shop({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const cheapestFirst = <Kind extends Ornament>(kinds: readonly Kind[]): Kind[] =>
    kinds.toSorted((a, b) => FINERY_PRICES[a] - FINERY_PRICES[b]);
  const runners = HERO_KINDS.map((runner) => <RunnerWare key={runner} app={app} runner={runner} />);
  const colours = cheapestFirst(COLOUR_KINDS).map((kind) => (
    <FineryWare
      key={kind}
      app={app}
      finery={kind}
      icon={`colour-${kind}`}
      name={words.colourNames[kind]}
    />
  ));
  const banners = cheapestFirst(BANNER_KINDS).map((kind) => (
    <FineryWare
      key={kind}
      app={app}
      finery={kind}
      icon={`banner-${kind}`}
      name={words.bannerNames[kind]}
    />
  ));
  const road = ROAD_UPGRADE_KINDS.map((name) => (
    <UpgradeWare
      key={name}
      app={app}
      upgrade={{ shelf: 'road', name }}
      icon={UPGRADE_ICONS[name]}
    />
  ));
  const fort = FORT_UPGRADE_KINDS.map((name) => (
    <UpgradeWare key={name} app={app} upgrade={{ shelf: 'fort', name }} icon={name} />
  ));
  const tab = (
    name: string,
    icon: IconName,
    wares: JSX.Element[],
    note: string,
    kind = '',
  ): Tab => ({
    name,
    picture: <Icon name={icon} />,
    page: (
      <>
        <div class={`wares ${kind}`}>{wares}</div>
        <p class="shop-note">{note}</p>
      </>
    ),
  });
  return (
    <TabbedDialog
      title={TEXT.progress.shop}
      class="shop"
      badge={
        <Counter
          icon="gem"
          label={TEXT.progress.gems}
          value={number(gemsInHand(app.profile.save.value))}
        />
      }
      onClose={onClose}
      tabs={[
        tab(words.runners, 'ranger', runners, words.roadNote, 'runners'),
        tab(words.banners, 'banner-sun', banners, words.fineryNote),
        tab(words.colours, 'colour-crimson', colours, words.fineryNote),
        tab(words.road, 'boot', road, words.roadNote),
        tab(words.fort, 'keep', fort, words.fortNote),
      ]}
    />
  );
}
