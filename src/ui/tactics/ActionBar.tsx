import type { ComponentChildren, JSX } from 'preact';
import type { BuildGhost } from '../../app/tactics/BuildGhost';
import { cancelPending } from '../../app/tactics/cancelPending';
import { unreadyReason } from '../../app/tactics/heroOptions';
import { portraitOf } from '../../app/tactics/looks';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import type { Chore } from '../../app/tactics/nightPlans';
import type { Parts } from '../../app/tactics/parts';
import { isBuildingThing } from '../../app/tactics/picking';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { device } from '../../platform/input/device';
import type { Salvage } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { upgradeOf } from '../../systems/tactics/building/works';
import { aimRefusal, cellsInRange } from '../../systems/tactics/combat/heroActions';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { readinessRefusal, restLeft } from '../../systems/tactics/commands/heroCommands';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { structureOf } from '../../systems/tactics/content/buildings';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { findsOf } from '../../systems/tactics/finds';
import { isThrowable, throwablesIn } from '../../systems/tactics/loadout';
import { standingHeroes } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import { salvageInReach } from '../../systems/tactics/salvage';
import type { Hero } from '../../systems/tactics/units';
import { tacticsKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { actionDetail, theNameOf } from '../wording/almanac';
import { Stats, statsOfGoods } from './Stats';

const words = TEXT.tactics;

interface DeedProps {
  readonly icon: IconName;
  readonly name: string;
  readonly onPress: () => void;
  readonly class?: string;
  readonly hint?: string;
  readonly shortcut?: string;
  readonly dimmed?: boolean;
  readonly pressed?: boolean;
  readonly children?: ComponentChildren;
}

function Deed({ icon, name, children, ...button }: DeedProps): JSX.Element {
  return (
    <Button class="deed" colour="blue" {...button}>
      <Icon name={icon} />
      {name}
      {children}
    </Button>
  );
}

interface HeroProps {
  readonly parts: Parts<'controller' | 'orders'>;
  readonly hero: Hero;
}

function ActionDeed({
  parts,
  hero,
  kind,
  name = words.actions[kind].name,
  shortcut,
}: HeroProps & { kind: ActionKind; name?: string; shortcut?: string }): JSX.Element {
  const battle = parts.controller.watch();
  const { orders } = parts;
  const isPlain = kind === heroStats(battle, hero).attack;
  const rest = restLeft(battle, hero, kind);
  return (
    <Deed
      class={`deed action-${kind}`}
      icon={ACTION_LOOKS[kind].icon}
      name={name}
      hint={actionDetail(kind, battle)}
      shortcut={shortcut}
      dimmed={(isPlain ? readinessRefusal : unreadyReason)(battle, hero, kind) !== undefined}
      pressed={battle.phase === 'night' ? orders.aiming === kind : undefined}
      onPress={() => orders.use(kind)}
    >
      {rest > 0 && <b class="tally">{rest}</b>}
    </Deed>
  );
}

function Abilities({ parts, hero }: HeroProps): JSX.Element {
  const { abilities } = heroStats(parts.controller.watch(), hero);
  return (
    <>
      {abilities.map((kind, slot) => (
        <ActionDeed
          key={kind}
          parts={parts}
          hero={hero}
          kind={kind}
          shortcut={tacticsKey(slot === 0 ? 'firstAbility' : 'secondAbility')}
        />
      ))}
    </>
  );
}

/** Under a finger it previews first, and turns into the button that confirms. */
function ChoreDeed({
  parts,
  chore,
  onPress,
  ...deed
}: Pick<HeroProps, 'parts'> & DeedProps & { chore: Chore }): JSX.Element {
  parts.controller.watch();
  const { orders } = parts;
  if (orders.offered === chore) return <Confirm class="deed" onPress={() => orders.offer(chore)} />;
  return (
    <Deed
      {...deed}
      class={`deed ${chore}`}
      onPress={device.value === 'touch' ? () => orders.offer(chore) : onPress}
    />
  );
}

function HeroDeeds({ parts, hero }: HeroProps): JSX.Element {
  const battle = parts.controller.watch();
  const { orders } = parts;
  const { attack } = heroStats(battle, hero);
  const isNight = battle.phase === 'night';
  const isBusy = !parts.controller.takesOrders;
  const isCarrying = hero.carrying.length > 0;
  const [throwable] = throwablesIn(hero.throwables);
  const repair = actionStats(battle, hero, 'repair');
  const canRepair =
    isNight &&
    !hero.drawn &&
    cellsInRange(battle, hero, repair).some((cell) => !aimRefusal(battle, hero, repair, cell));
  // By day the gamepad's button for it has other work.
  const attackKey = isNight || device.value !== 'pad' ? tacticsKey('attack') : undefined;
  return (
    <>
      <ChoreDeed
        parts={parts}
        chore="stance"
        icon={hero.drawn ? 'sheath' : 'sword'}
        name={hero.drawn ? words.sheathe : words.draw}
        shortcut={tacticsKey(hero.drawn ? 'sheathe' : 'draw')}
        dimmed={
          isBusy ||
          refusalOf(battle, { type: 'stance', hero: hero.id, drawn: !hero.drawn }) !== undefined
        }
        onPress={() => orders.setStance(!hero.drawn)}
      />
      {canRepair ? (
        <ActionDeed parts={parts} hero={hero} kind="repair" />
      ) : (
        <ActionDeed
          parts={parts}
          hero={hero}
          kind={attack}
          name={words.attack}
          shortcut={attackKey}
        />
      )}
      {isNight && <Abilities parts={parts} hero={hero} />}
      {isNight && throwable && !isCarrying && (
        <Deed
          icon={throwable}
          name={words.throw}
          shortcut={tacticsKey('throw')}
          dimmed={readinessRefusal(battle, hero, throwable) !== undefined}
          onPress={() => orders.takeNextThrowable()}
        />
      )}
      {(isCarrying || salvageInReach(battle, hero).length > 0) && (
        <ChoreDeed
          parts={parts}
          chore={isCarrying ? 'drop' : 'lift'}
          icon={isCarrying ? 'drop' : 'lift'}
          name={isCarrying ? words.drop : words.lift}
          shortcut={tacticsKey('liftOrDrop')}
          onPress={() => orders.liftOrDrop()}
        />
      )}
    </>
  );
}

/** A button for each hero that could be sent for a find, with its speed on the way home. */
function FetchDeeds({
  parts,
  find,
}: {
  parts: Parts<'controller' | 'selection'>;
  find: Salvage;
}): JSX.Element {
  const battle = parts.controller.watch();
  return (
    <>
      {standingHeroes(battle).map((hero) => {
        const command = { type: 'work', unit: hero.id, target: find.id } as const;
        const speed = speedOf(battle, {
          ...hero,
          drawn: false,
          carrying: [...hero.carrying, find.kind],
        });
        return (
          <Button
            key={hero.id}
            class="deed fetch wide"
            colour="green"
            label={words.sendToFetch({ name: theNameOf(hero), speed })}
            dimmed={refusalOf(battle, command) !== undefined}
            onPress={() => parts.controller.give([command], find) && parts.selection.set([])}
          >
            <Icon name={portraitOf(hero)} />
            {words.fetch}
            <b class="tally">
              <Icon name="boot" />
              {speed}
            </b>
          </Button>
        );
      })}
    </>
  );
}

function BuildingDeeds({
  parts,
  building,
}: {
  parts: Parts<'controller' | 'buildMode'>;
  building: Building;
}): JSX.Element {
  const battle = parts.controller.watch();
  const upgrade = upgradeOf(battle, building);
  const cancel = (): void =>
    void parts.controller.give([{ type: 'cancel', building: building.id }]);
  return (
    <>
      {upgrade && (
        <Button
          colour="green"
          class="offer"
          shortcut={tacticsKey('upgrade')}
          onPress={() => parts.buildMode.offer('upgrade')}
        >
          <Icon name="upgrade" />
          <span>
            {words.upgrade}
            <Stats stats={statsOfGoods(upgrade.cost, battle.stock)} />
          </span>
        </Button>
      )}
      {building.works && (
        <Deed icon="coin" class="deed wordy" name={words.cancelWorks} onPress={cancel} />
      )}
      {building.built && !structureOf(building.kind).vital && (
        <Deed
          icon="coin"
          name={words.sell}
          shortcut={tacticsKey('sell')}
          onPress={() => parts.buildMode.offer('sell')}
        />
      )}
    </>
  );
}

function Cancel({ parts }: { parts: Parts<'controller' | 'orders' | 'buildMode'> }): JSX.Element {
  return (
    <Button
      colour="red"
      class="verdict"
      label={words.cancel}
      shortcut={tacticsKey('back')}
      onPress={() => cancelPending(parts)}
    >
      <Glyph name="cross" />
    </Button>
  );
}

/** Takes the place of the hero's buttons while a throw is being aimed. */
function ThrowDeeds({
  parts,
  hero,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode'>;
  hero: Hero;
}): JSX.Element {
  parts.controller.watch();
  const { orders } = parts;
  return (
    <>
      <Cancel parts={parts} />
      {throwablesIn(hero.throwables).map((kind) => (
        <Deed
          key={kind}
          icon={kind}
          name={words.throwables[kind]}
          hint={actionDetail(kind, parts.controller.battle)}
          pressed={orders.aiming === kind}
          onPress={() => orders.aiming !== kind && orders.use(kind)}
        >
          <b class="tally">{hero.throwables[kind]}</b>
        </Deed>
      ))}
    </>
  );
}

function Confirm({
  onPress,
  dimmed,
  class: shape = 'verdict',
}: Pick<DeedProps, 'onPress' | 'dimmed' | 'class'>): JSX.Element {
  return (
    <Button
      colour="green"
      class={`${shape} yes`}
      label={words.confirm}
      shortcut={tacticsKey('activate')}
      dimmed={dimmed}
      onPress={onPress}
    >
      <Glyph name="check" />
    </Button>
  );
}

function GhostDeeds({
  parts,
  placing,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode'>;
  placing: BuildGhost;
}): JSX.Element {
  parts.controller.watch();
  const fits = placing.plots.some(({ refusal }) => !refusal);
  return (
    <>
      <Cancel parts={parts} />
      {!structureOf(placing.kind).laidInLines && (
        <span onPointerEnter={() => parts.buildMode.showGhost()}>
          {' '}
          <Button
            colour="blue"
            class="verdict"
            label={words.rotate}
            shortcut={tacticsKey('rotate')}
            onPress={() => parts.buildMode.rotateGhost()}
          >
            <Glyph name="restart" />
          </Button>
        </span>
      )}
      {device.value === 'touch' && (
        <Confirm dimmed={!fits} onPress={() => parts.buildMode.confirmSite(false)} />
      )}
    </>
  );
}

/** The buttons for whatever is in hand. */
export function ActionBar({
  parts,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode' | 'selection'>;
}): JSX.Element | null {
  const battle = parts.controller.watch();
  const { orders, selection } = parts;
  const { placing } = parts.buildMode;
  const [thing] = selection.things;
  const find = findsOf(battle).find(({ id }) => id === thing?.id);
  const { plan } = orders;
  const awaitsConfirming =
    plan &&
    !plan.refusal &&
    plan.deed !== orders.offered &&
    (device.value === 'touch' || orders.queued.length > 0);
  const deeds = placing ? (
    <GhostDeeds parts={parts} placing={placing} />
  ) : awaitsConfirming ? (
    <>
      <Cancel parts={parts} />
      <Confirm onPress={() => orders.commit()} />
      {plan.deed === 'move' &&
        selection.hero &&
        !selection.hero.spent.action &&
        !orders.offered && <Abilities parts={parts} hero={selection.hero} />}
    </>
  ) : selection.hero && orders.aiming && isThrowable(orders.aiming) ? (
    <ThrowDeeds parts={parts} hero={selection.hero} />
  ) : selection.hero ? (
    <HeroDeeds parts={parts} hero={selection.hero} />
  ) : find && battle.phase === 'day' ? (
    <FetchDeeds parts={parts} find={find} />
  ) : (
    thing &&
    isBuildingThing(thing) &&
    battle.phase === 'day' && <BuildingDeeds parts={parts} building={thing} />
  );
  return deeds ? <div class="deeds">{deeds}</div> : null;
}
