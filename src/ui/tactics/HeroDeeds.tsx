import type { JSX } from 'preact';
import type { Actions } from '../../app/controls/actions';
import { actionRefusal } from '../../app/tactics/heroOptions';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import { nextTarget } from '../../app/tactics/nextTarget';
import type { Chore } from '../../app/tactics/nightPlans';
import type { Orders } from '../../app/tactics/Orders';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import { aimRefusal, cellsInRange } from '../../systems/tactics/combat/heroActions';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { readinessRefusal, restLeft } from '../../systems/tactics/commands/heroCommands';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { throwablesIn } from '../../systems/tactics/loadout';
import { cellOf } from '../../systems/tactics/lookup';
import { salvageInReach } from '../../systems/tactics/salvage';
import type { Hero } from '../../systems/tactics/units';
import { tacticsKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { actionDetail } from '../wording/almanac';
import { CancelDeed, ConfirmDeed, DeedButton, type DeedProps } from './DeedButton';

const words = TEXT.tactics;

interface HeroProps {
  readonly parts: Parts<'controller' | 'orders'>;
  readonly hero: Hero;
}

/** A gamepad's attack button steps through every action, so its badge is on the one that comes next. */
function shortcutFor(
  orders: Orders,
  kind: ActionKind,
  own: Actions['tactics'],
): string | undefined {
  if (device.value !== 'pad') return tacticsKey(own);
  if (orders.nextAction === kind) return tacticsKey('attack');
  return own === 'attack' ? undefined : tacticsKey(own);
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
  const rest = restLeft(battle, hero, kind);
  return (
    <DeedButton
      class={`deed action-${kind}`}
      icon={ACTION_LOOKS[kind].icon}
      name={name}
      hint={actionDetail(kind, battle)}
      shortcut={shortcut}
      dimmed={parts.controller.isHordesTurn || actionRefusal(battle, hero, kind) !== undefined}
      pressed={battle.phase === 'night' ? orders.aiming === kind : undefined}
      onPress={() => orders.use(kind)}
    >
      {rest > 0 && <b class="tally">{rest}</b>}
    </DeedButton>
  );
}

export function AbilityDeeds({ parts, hero }: HeroProps): JSX.Element {
  const { abilities } = heroStats(parts.controller.watch(), hero);
  return (
    <>
      {abilities.map((kind, slot) => (
        <ActionDeed
          key={kind}
          parts={parts}
          hero={hero}
          kind={kind}
          shortcut={shortcutFor(parts.orders, kind, slot === 0 ? 'firstAbility' : 'secondAbility')}
        />
      ))}
    </>
  );
}

export function NextTargetDeed({
  parts,
}: {
  parts: Parts<'controller' | 'orders' | 'selection' | 'camera'>;
}): JSX.Element | null {
  parts.controller.watch();
  const target = nextTarget(parts);
  if (!target) return null;
  const aimThere = (): void => {
    parts.orders.preview({ cell: cellOf(target), thing: target });
    parts.camera.reveal(target);
  };
  return (
    <Button
      colour="blue"
      class="verdict next-target"
      label={TEXT.actionNames.tactics.nextTarget}
      onPress={aimThere}
    >
      <Icon name={target.kind} />
      <Glyph name="right" />
    </Button>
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
  if (orders.offered === chore)
    return <ConfirmDeed class="deed" onPress={() => orders.offer(chore)} />;
  return (
    <DeedButton
      {...deed}
      class={`deed ${chore}`}
      onPress={device.value === 'touch' ? () => orders.offer(chore) : onPress}
    />
  );
}

export function HeroDeeds({ parts, hero }: HeroProps): JSX.Element {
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
  const attackKey =
    isNight || device.value !== 'pad' ? shortcutFor(orders, attack, 'attack') : undefined;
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
      {isNight && <AbilityDeeds parts={parts} hero={hero} />}
      {isNight && throwable && !isCarrying && (
        <DeedButton
          icon={throwable}
          name={words.throw}
          shortcut={shortcutFor(orders, throwable, 'throw')}
          dimmed={
            parts.controller.isHordesTurn || readinessRefusal(battle, hero, throwable) !== undefined
          }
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

/** Takes the place of the hero's buttons while a throw is being aimed. */
export function ThrowDeeds({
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
      <CancelDeed parts={parts} />
      {throwablesIn(hero.throwables).map((kind) => (
        <DeedButton
          key={kind}
          icon={kind}
          name={words.throwables[kind]}
          hint={actionDetail(kind, parts.controller.battle)}
          pressed={orders.aiming === kind}
          onPress={() => orders.aiming !== kind && orders.use(kind)}
        >
          <b class="tally">{hero.throwables[kind]}</b>
        </DeedButton>
      ))}
    </>
  );
}
